package bio.kith.io.table;

import bio.kith.config.Config;
import bio.kith.io.names.BareNames;
import bio.kith.io.text.Values;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Where a table starts.
 *
 * @param headings empty if it has no header
 * @param firstLine the line of the header, or else of the first row; what stands above is a title
 */
record Header(List<String> headings, long firstLine) {
    private static final int MOST_TITLE_ROWS = 50;

    static Header find(List<Row> rows, Schema schema, Config config) {
        Optional<Row> named = named(rows, schema, config);
        if (named.isPresent()) {
            return of(named.get());
        }
        List<Row> body = rows.stream().filter(row -> !row.isComment()).toList();
        int start = 0;
        while (start < body.size() && isTitle(body.get(start), body, schema)) {
            start++;
        }
        if (start == body.size()) {
            return new Header(List.of(), 1);
        }
        Row first = body.get(start);
        List<Row> rest = body.subList(start + 1, body.size());
        boolean byHeading = schema.chosen(config).values().stream().anyMatch(column -> !Values.isDigits(column));
        return config.find(TableKeys.HEADER).orElseGet(() -> byHeading || looksLikeHeader(first, rest))
                ? of(first)
                : new Header(List.of(), first.line());
    }

    /** The first row that names every column needed, provided that no data comes before it. */
    static Optional<Row> named(List<Row> rows, Schema schema, Config config) {
        if (!config.find(TableKeys.HEADER).orElse(true)) {
            return Optional.empty();
        }
        Map<Role, String> chosen = schema.chosen(config);
        for (int i = 0; i < Math.min(rows.size(), MOST_TITLE_ROWS); i++) {
            Row row = rows.get(i);
            List<String> plain = row.cells().trimmed().stream().map(Role::plain).toList();
            boolean namesAll = schema.required().stream()
                    .allMatch(role -> chosen.containsKey(role)
                            ? plain.contains(Role.plain(chosen.get(role)))
                            : !Collections.disjoint(plain, role.headings()));
            if (namesAll
                    && row.filled() >= schema.leastColumns()
                    && !readsAsData(row, rows.subList(i + 1, rows.size()))) {
                return Optional.of(row);
            }
            if (!row.isComment()
                    && row.filled() > 1
                    && row.cells().trimmed().stream().anyMatch(BareNames::isDatabaseId)) {
                break;
            }
        }
        return Optional.empty();
    }

    boolean exists() {
        return !headings.isEmpty();
    }

    private static Header of(Row row) {
        return new Header(row.cells().trimmed(), row.line());
    }

    private static boolean isTitle(Row row, List<Row> body, Schema schema) {
        String first = row.cells().get(0);
        long usual = body.get(body.size() / 2).filled();
        return first.startsWith("sep=")
                || (row.filled() < schema.leastColumns() && !BareNames.isDatabaseId(first))
                || (row.filled() < usual && first.contains(" ") && schema.leastColumns() > 1);
    }

    private static boolean looksLikeHeader(Row first, List<Row> rest) {
        List<String> cells = first.cells().trimmed();
        if (cells.stream().map(Shape::of).anyMatch(shape -> shape != Shape.WORD && shape != Shape.EMPTY)
                || readsAsData(first, rest)) {
            return false;
        }
        if (cells.stream().anyMatch(cell -> cell.length() > 1 && Role.isHeading(cell))) {
            return true;
        }
        // Words above columns of numbers or ids. A gene symbol, in capitals or with a digit, is no such word.
        List<Shape> below = IntStream.range(0, cells.size())
                .filter(column -> !cells.get(column).isEmpty())
                .mapToObj(column -> Shape.ofMost(rest.stream()
                        .limit(100)
                        .map(row -> row.cells().get(column))
                        .toList()))
                .toList();
        boolean symbols = cells.stream()
                .anyMatch(cell -> cell.matches("[A-Z]|[A-Z][A-Z0-9-]*\\d[A-Z0-9-]*|[A-Z][a-z]{1,3}\\d+[a-z]?"));
        return !symbols
                && (below.stream().anyMatch(shape -> shape.isNumber() || shape == Shape.GO_TERM)
                        || below.stream().allMatch(shape -> shape == Shape.DATABASE_ID));
    }

    /** In a small example, proteins are called A and B, or gene1 and gene2, just as columns are. */
    private static boolean readsAsData(Row row, List<Row> rest) {
        List<String> cells = row.cells().trimmed();
        if (cells.stream().anyMatch(cell -> Shape.of(cell) == Shape.GO_TERM)) {
            return true;
        }
        List<String> names =
                cells.stream().limit(2).filter(cell -> !cell.isEmpty()).toList();
        List<String> later = rest.stream()
                .filter(other -> !other.cells().trimmed().equals(cells))
                .flatMap(other -> other.cells().trimmed().stream().limit(2))
                .toList();
        if (cells.stream().skip(2).anyMatch(cell -> cell.length() > 1 && Role.isHeading(cell))) {
            return false;
        }
        // Names that differ from these only in their last character are further proteins of the same series.
        Set<String> series = names.stream()
                .filter(name -> name.matches("(?i)[a-z]|.*[12ab]"))
                .map(StringUtils::chop)
                .collect(Collectors.toSet());
        return later.stream()
                        .anyMatch(cell -> names.contains(cell)
                                || (!cell.isEmpty()
                                        && !Values.isDigits(cell)
                                        && series.contains(StringUtils.chop(cell))))
                || (series.contains("")
                        && (later.isEmpty()
                                || cells.stream()
                                        .anyMatch(cell -> Shape.of(cell).isNumber())));
    }
}
