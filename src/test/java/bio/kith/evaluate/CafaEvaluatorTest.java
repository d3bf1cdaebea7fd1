package bio.kith.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import bio.kith.testing.Benchmarks;
import bio.kith.testing.Server;
import bio.kith.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Compares evaluate.file with CAFA-evaluator 1.2.1 on that tool's own example. Its thresholds are 0.01 + i * 0.01 in
 * floating point, so some lie just above the score that they print as. The example's scores have two places, which
 * makes each of those thresholds equal to Kith's next one.
 */
class CafaEvaluatorTest {
    /** The evaluator prints three places. */
    private static final double TOLERANCE = 0.000501;

    private static final Map<String, String> COLUMNS = Map.of(
            "pr", "precision", "rc", "recall", "f", "f", "cov", "coverage", "ru", "missedTerms", "mi", "wrongTerms");
    private static final Map<String, Map<String, Object>> SETTINGS = Map.of(
            "default", Map.of("includeRoots", true),
            "no_orphans", Map.of(),
            "norm_gt", Map.of("includeRoots", true, "normalize", "gt"),
            "norm_pred", Map.of("includeRoots", true, "normalize", "pred"),
            "prop_fill", Map.of("includeRoots", true, "propagate", "fill"));

    @Test
    void everyThresholdAgreesOnceItsRoundingIsAllowedFor() throws IOException {
        Path cafa = Shared.data("cafa");
        try (Server server = new Server()) {
            Benchmarks.load(server, "ontology", cafa.resolve("example/IDPO_disorder_function.obo"));
            Benchmarks.load(server, "annotations", cafa.resolve("example/ground_truth.tsv"));
            for (String setting : SETTINGS.keySet()) {
                List<Map<String, String>> recorded = table(cafa.resolve("computed/" + setting + "/evaluation_all.tsv"));
                for (int number = 1; number <= 5; number++) {
                    String file = server.copy(cafa.resolve("example/predictions/pred_" + number + ".tsv"));
                    compare(
                            server,
                            file,
                            SETTINGS.get(setting),
                            recorded.stream()
                                    .filter(row -> row.get("filename").equals(file))
                                    .toList());
                }
            }
        }
    }

    private static void compare(
            Server server, String file, Map<String, Object> setting, List<Map<String, String>> theirs) {
        Map<String, Object> parameters = Map.of("file", file, "config", setting);
        List<Map<String, Object>> curve = server.rows("""
                WITH $config AS c CALL evaluate.curve(c {.*, file: $file})
                YIELD method, curve, precision, recall, f, coverage, missedTerms, wrongTerms
                WHERE method = $file AND curve = 'threshold' RETURN *""", parameters);
        assertThat(theirs)
                .isNotEmpty()
                .allSatisfy(row -> COLUMNS.forEach((their, ours) -> assertThat(
                                (Double) curve.get(position(row)).get(ours))
                        .as("%s at %s", ours, row)
                        .isCloseTo(number(row, their), within(TOLERANCE))));

        Map<String, Object> summary =
                server.rows("CALL evaluate.file($file, $config)", parameters).get(0);
        assertThat(summary).containsEntry("proteins", 168L);
        long best = Math.round(100 * (Double) summary.get("threshold")) - 1;
        assertThat(summary.get("fmax")).isEqualTo(curve.get((int) best).get("f"));
        if (theirs.stream().anyMatch(row -> position(row) == best)) {
            assertThat((Double) summary.get("fmax"))
                    .isCloseTo(values(theirs, "f").getMax(), within(TOLERANCE));
        }
        // These two files have optima at thresholds that the evaluator's rounding skips, so Kith may do better.
        double lead = Set.of("pred_1.tsv", "pred_5.tsv").contains(file) ? 0.14 : TOLERANCE;
        assertThat((Double) summary.get("microFmax") - values(theirs, "f_micro").getMax())
                .isBetween(-TOLERANCE, lead);
        assertThat(values(theirs, "s").getMin() - (Double) summary.get("unweightedSmin"))
                .isBetween(-TOLERANCE, lead);
    }

    /** The point of Kith's curve that passes the same scores as the evaluator's threshold. */
    private static int position(Map<String, String> row) {
        int step = (int) Math.round(100 * number(row, "tau")) - 1;
        return 0.01 + step * 0.01 > (step + 1) / 100.0 ? step + 1 : step;
    }

    private static DoubleSummaryStatistics values(List<Map<String, String>> rows, String column) {
        return rows.stream().mapToDouble(row -> number(row, column)).summaryStatistics();
    }

    private static double number(Map<String, String> row, String column) {
        return Double.parseDouble(row.get(column));
    }

    private static List<Map<String, String>> table(Path file) throws IOException {
        List<String[]> lines =
                Files.readAllLines(file).stream().map(line -> line.split("\t")).toList();
        String[] header = lines.get(0);
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, header.length)
                        .boxed()
                        .collect(Collectors.toMap(c -> header[c], c -> cells[c])))
                .toList();
    }
}
