package bio.kith.io.ontology;

import static bio.kith.base.Wording.quote;

import bio.kith.base.Wording;
import bio.kith.io.Content;
import bio.kith.io.MalformedRow;
import bio.kith.io.TermRecord;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.table.Columns;
import bio.kith.io.table.Role;
import bio.kith.io.table.Shape;
import bio.kith.io.table.Table;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import bio.kith.model.Vocabularies;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A user's own categories, flat or with parents. A category with several parents may have a row for each. */
public final class CategoryTable {
    private record Category(String vocabulary, String id) {}

    private final Reading reading;
    private final Table table;
    private final String scheme;
    private final Map<Category, TermDraft> categories = new LinkedHashMap<>();

    private CategoryTable(Reading reading) {
        this.reading = reading;
        table = new Table(reading, Content.ONTOLOGY);
        scheme = reading.config().find(ReaderKeys.VOCABULARY).orElse(Vocabularies.CATEGORIES);
        Columns columns = table.columns();
        if (columns.shape(columns.of(Role.ID)) == Shape.GO_TERM) {
            throw reading.fault("is a table of GO ids. GO and its slims are read from OBO or OBO Graph JSON.");
        }
        if (!columns.haveHeader()) {
            Set<String> ids = Set.copyOf(columns.values(columns.of(Role.ID)));
            for (int column : columns.unread()) {
                Role role = namesParents(columns, column, ids) ? Role.PARENT : Role.NAME;
                if (columns.isOpen(role)) {
                    columns.assign(role, column);
                }
            }
        }
    }

    public static void read(Reading reading) throws IOException {
        CategoryTable reader = new CategoryTable(reading);
        reader.table.eachRow(reader::row);
        reader.addParentsWithoutRows();
        reader.categories.forEach((category, draft) -> reading.load(
                draft.line,
                category.id(),
                () -> reading.sink()
                        .term(TermRecord.category(
                                category.id(),
                                draft.name,
                                category.vocabulary(),
                                draft.isA.stream().distinct().toList()))));
    }

    /** Parents are ids of other rows, whereas a name that equals an id is that of its own row. */
    private static boolean namesParents(Columns columns, int column, Set<String> ids) {
        List<String> values = columns.values(column);
        return !Collections.disjoint(values, ids) && !values.equals(columns.values(columns.of(Role.ID)));
    }

    private void row(Cells row) {
        String id = Values.identifier(table.cell(row, Role.ID), "category's id");
        List<String> parents = Cells.split(Objects.requireNonNullElse(table.optional(row, Role.PARENT), ""), ";|");
        parents.forEach(parent -> Values.identifier(parent, "parent"));
        String vocabulary =
                Vocabularies.canonical(Objects.requireNonNullElse(table.optional(row, Role.VOCABULARY), scheme));
        String name = table.optional(row, Role.NAME);
        Category category = new Category(vocabulary, id);
        TermDraft draft = categories.get(category);
        if (draft == null) {
            draft = new TermDraft(reading.line());
            categories.put(category, draft);
        } else if (name != null && draft.name != null && !name.equals(draft.name)) {
            throw new MalformedRow(
                    "the category " + quote(id) + " is called " + quote(draft.name) + " on line " + draft.line);
        } else {
            reading.tally().skip("merged into the category's first row");
        }
        draft.name = name == null ? draft.name : name;
        draft.isA.addAll(parents);
    }

    private void addParentsWithoutRows() {
        Map<Category, TermDraft> implied = new LinkedHashMap<>();
        categories.forEach((category, draft) -> draft.isA.stream()
                .map(parent -> new Category(category.vocabulary(), parent))
                .filter(parent -> !categories.containsKey(parent))
                .forEach(parent -> implied.putIfAbsent(parent, new TermDraft(draft.line))));
        categories.putAll(implied);
        if (!implied.isEmpty()) {
            reading.tally()
                    .warn("Parents with no row of their own became top-level categories: "
                            + Wording.list(
                                    implied.keySet().stream().map(Category::id).toList()) + ".");
        }
    }
}
