package bio.kith.io.annotation;

import static bio.kith.base.Wording.quote;

import bio.kith.io.AnnotationRecord;
import bio.kith.io.Content;
import bio.kith.io.MalformedRow;
import bio.kith.io.names.GoIds;
import bio.kith.io.names.Qualifier;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Evidence;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.table.Columns;
import bio.kith.io.table.Role;
import bio.kith.io.table.Schema;
import bio.kith.io.table.Shape;
import bio.kith.io.table.Table;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import bio.kith.model.Vocabularies;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A table of proteins and their GO terms or categories. */
public final class AnnotationTable {
    private static final String FUNCAT_ROOT = "00";
    private static final Pattern CATEGORY_NUMBERS =
            Pattern.compile("\\d\\d(\\.\\d\\d)*+(?:[, ]++\\d\\d(\\.\\d\\d)*+)++");

    private final Reading reading;
    private final Table table;
    private final Proteins proteins;
    private final Evidence evidence;
    private final List<Integer> termColumns = new ArrayList<>();
    private final boolean goColumn;
    private final @Nullable String scheme;

    private AnnotationTable(Reading reading) {
        this.reading = reading;
        table = new Table(reading, Content.ANNOTATIONS);
        proteins = new Proteins(reading);
        evidence = new Evidence(reading);
        Columns columns = table.columns();
        int terms = columns.of(Role.TERM);
        termColumns.add(terms);
        goColumn = columns.shape(terms) == Shape.GO_TERM;
        scheme = reading.config()
                .find(ReaderKeys.VOCABULARY)
                .orElse(columns.heading(terms).equals("funcat") ? Vocabularies.FUNCAT : null);
        boolean chosen = Schema.of(Content.ANNOTATIONS).chosen(reading.config()).containsKey(Role.TERM);
        for (int column : columns.unread()) {
            // UniProt's export has a column for each aspect; a list without a header may have one for each term.
            if (goColumn
                    && !chosen
                    && columns.shape(column) == Shape.GO_TERM
                    && columns.heading(column).matches("|go.*|geneontology.*|bp|mf|cc")) {
                termColumns.add(column);
                columns.use(column, Role.TERM.label());
            } else if (!columns.haveHeader()
                    && columns.isOpen(Role.EVIDENCE)
                    && columns.shape(column) == Shape.EVIDENCE_CODE) {
                columns.assign(Role.EVIDENCE, column);
            }
        }
    }

    public static void read(Reading reading) throws IOException {
        AnnotationTable reader = new AnnotationTable(reading);
        reader.table.eachRow(reader::row);
    }

    private void row(Cells row) {
        Candidate protein = proteins.named(table.cell(row, Role.PROTEIN), table.taxon(row));
        List<String> terms = new ArrayList<>();
        termColumns.forEach(column -> terms.addAll(terms(row.get(column))));
        List<AnnotationRecord> annotations = terms.stream()
                .map(term -> annotation(term, row, terms.size() == 1))
                .toList();
        if (annotations.isEmpty()) {
            reading.tally().skip(Skips.NO_TERM);
        }
        for (AnnotationRecord annotation : annotations) {
            if (annotation.term().equals(FUNCAT_ROOT)
                    && (annotation.vocabulary() == null || Vocabularies.FUNCAT.equals(annotation.vocabulary()))) {
                reading.tally().skip("FunCat's artificial root");
            } else if (proteins.admit(protein)) {
                reading.sink().annotation(protein.handle(reading.sink()), annotation);
            }
        }
    }

    private List<String> terms(String cell) {
        if (Values.isPlaceholder(cell)) {
            return List.of();
        }
        List<String> goIds = GoIds.in(cell);
        if (goIds.size() < StringUtils.countMatches(cell, "GO:") || (goIds.isEmpty() && goColumn)) {
            throw new MalformedRow(quote(cell) + " is not a GO id or a list of them");
        }
        if (!goIds.isEmpty()) {
            return goIds;
        }
        // A comma separates numbers only, since names such as "transport, nuclear" hold one.
        return Cells.split(cell, CATEGORY_NUMBERS.matcher(cell).matches() ? ", " : ";|");
    }

    private AnnotationRecord annotation(String term, Cells row, boolean alone) {
        String stated = table.optional(row, Role.VOCABULARY);
        String vocabulary = stated == null ? scheme : Vocabularies.canonical(stated);
        boolean aspect = vocabulary != null && Vocabularies.GO.contains(vocabulary);
        if (aspect && !GoIds.isGo(term)) {
            throw new MalformedRow(quote(term) + " is no GO id, though its vocabulary is " + vocabulary);
        }
        Qualifier qualifier = Qualifier.parse(table.cell(row, Role.QUALIFIER));
        return new AnnotationRecord(
                Values.identifier(term, "term"),
                aspect || !GoIds.isGo(term) ? vocabulary : null,
                alone ? table.optional(row, Role.TERM_NAME) : null,
                qualifier.negative(),
                evidence.of(table.cell(row, Role.EVIDENCE)),
                qualifier.relation(),
                date(row),
                table.optional(row, Role.REFERENCE));
    }

    private @Nullable LocalDate date(Cells row) {
        try {
            return Values.date(table.cell(row, Role.DATE));
        } catch (MalformedRow fault) {
            throw new MalformedRow(
                    fault.getMessage() + "; rewrite the dates, or leave them out with columns: {date: 0}");
        }
    }
}
