package bio.kith.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The table of methods, best first, with the control last. */
record Comparison(List<Heading> headings, List<Line> lines) {
    record Heading(String title, String meaning) {}

    record Cell(String value, String interval, boolean best) {}

    record Line(String method, boolean control, List<Cell> cells, String pValue) {}

    private record Column(String metric, String title, String meaning) {
        double value(Row row) {
            return metric.equals("firstOrderAccuracy")
                    ? ((Number) row.list("orderAccuracy").get(0)).doubleValue()
                    : row.number(metric);
        }

        double merit(Row row) {
            return metric.equals("smin") ? -value(row) : value(row);
        }
    }

    private static final List<Column> COLUMNS = List.of(
            new Column("f", "F", "The harmonic mean of precision and recall."),
            new Column("precision", "Precision", "The share of a protein's top k terms that are exactly right."),
            new Column("recall", "Recall", "The share of its known terms that are among the top k."),
            new Column("firstOrderAccuracy", "First right", "The share of proteins whose first term is exactly right."),
            new Column("semanticF", "Semantic F", "F with partial credit for a nearby term."),
            new Column("fmax", "Fmax", "CAFA's F at the best score threshold, where ancestors count too."),
            new Column("weightedFmax", "Weighted Fmax", "Fmax in which informative terms count for more."),
            new Column("smin", "Smin", "Missing and wrong information, in bits. Lower is better."),
            new Column("coverage", "Answered", "The share of proteins with any prediction. The rest score zero."));

    static Comparison of(List<Row> standings, Row control) {
        List<Line> lines = new ArrayList<>();
        standings.stream()
                .sorted(Comparator.comparingDouble(row -> -row.number("f")))
                .forEach(row ->
                        lines.add(new Line(row.text("method"), false, cells(row, standings), againstNaive(row))));
        lines.add(new Line(control.text("method"), true, cells(control, List.of()), ""));
        return new Comparison(
                COLUMNS.stream()
                        .map(column -> new Heading(column.title(), column.meaning()))
                        .toList(),
                lines);
    }

    private static List<Cell> cells(Row row, List<Row> field) {
        return COLUMNS.stream()
                .map(column -> new Cell(
                        Figures.decimal(column.value(row)),
                        row.map("intervals").list(column.metric()).stream()
                                .map(Figures::decimal)
                                .collect(Collectors.joining("–")),
                        !field.isEmpty() && field.stream().allMatch(other -> column.merit(other) <= column.merit(row))))
                .toList();
    }

    private static String againstNaive(Row row) {
        if (row.text("method").equals("naive")) {
            return "";
        }
        Row test = row.map("versus").map("naive").map("f");
        return String.format(Locale.ROOT, "%+.3f, p = %.3f", test.number("difference"), test.number("pValue"));
    }
}
