package bio.kith.report;

import bio.kith.base.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * Which method to use, in plain words. The choice goes by F at k, because a user acts on the short list.
 *
 * @param best the row with the highest F; naive, if none is higher
 */
record Verdict(Row best, String headline, List<String> reasons) {
    private static final String NAIVE = "naive";
    private static final double SIGNIFICANCE = 0.05;

    static Verdict of(List<Row> standings) {
        Row naive = standings.stream()
                .filter(row -> row.text("method").equals(NAIVE))
                .findFirst()
                .orElseThrow();
        Row best = highest(standings, "f", naive);
        String name = best.text("method");
        if (name.equals(NAIVE) || !differs(best, NAIVE, "f")) {
            return new Verdict(
                    best,
                    "No method is clearly better on this data than guessing the commonest terms.",
                    List.of("That guess, called naive, has an F of " + Figures.decimal(naive.number("f")) + " on "
                            + Wording.count(naive.count("proteins"), "test protein")
                            + (name.equals(NAIVE)
                                    ? ", and no method has more."
                                    : ". The lead of " + name + " could be chance.")
                            + " Add interactions or annotations before relying on a prediction."));
        }
        List<String> reasons = new ArrayList<>();
        reasons.add("Its first prediction is exactly right for " + firstOrder(best) + " of "
                + Wording.count(best.count("proteins"), "test protein")
                + ", against " + firstOrder(naive) + " for guessing the commonest term. Its top " + best.count("k")
                + " recover "
                + Figures.percent(best.number("recall")) + " of a protein's known terms on average.");
        List<String> level = standings.stream()
                .map(row -> row.text("method"))
                .filter(other -> !other.equals(name) && !differs(best, other, "f"))
                .toList();
        if (!level.isEmpty()) {
            reasons.add("It cannot be told apart from " + String.join(" or ", level) + " on F.");
        }
        Row byFmax = highest(standings, "fmax", best);
        if (!byFmax.equals(best) && differs(byFmax, name, "fmax")) {
            reasons.add("If a broader term is good enough, " + byFmax.text("method") + " has the higher Fmax.");
        }
        String setting =
                best.map("config").text("evidence").equals("experimental") ? ", with evidence: 'experimental'" : "";
        return new Verdict(best, "Use " + name + " for this data" + setting + ".", reasons);
    }

    private static Row highest(List<Row> rows, String metric, Row onATie) {
        return rows.stream().reduce(onATie, (best, row) -> row.number(metric) > best.number(metric) ? row : best);
    }

    private static boolean differs(Row row, String other, String metric) {
        return row.map("versus").map(other).map(metric).number("pValue") < SIGNIFICANCE;
    }

    private static String firstOrder(Row row) {
        return Figures.percent(row.list("orderAccuracy").get(0));
    }
}
