package bio.kith.procedures;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import bio.kith.testing.Benchmarks;
import bio.kith.testing.Server;
import bio.kith.testing.Shared;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The methods against an independent SciPy statement of them, on real data. */
class ReferenceTest {
    @ParameterizedTest
    @ValueSource(strings = {"yeast-2011", "human"})
    void foldZeroMatchesTheReference(String benchmark) {
        List<String[]> annotations = Shared.rows(Shared.data("benchmarks/" + benchmark + "/annotations.tsv.gz"), 1);
        List<String> heldOut = annotations.stream()
                .map(row -> row[0])
                .distinct()
                .filter(id -> Shared.fold(id) == 0)
                .toList();
        try (Server server = new Server()) {
            Benchmarks.load(server, benchmark);
            server.rows("MATCH (p:Protein)-[a:ANNOTATED_WITH]->() WHERE p.id IN $ids DELETE a", Map.of("ids", heldOut));
            List<String> methods = Stream.of("cia", "inc", "neighborCounting", "weighted")
                    .filter(method -> Files.exists(expected(benchmark, method)))
                    .toList();
            assertThat(methods).hasSizeGreaterThanOrEqualTo(3);
            for (String method : methods) {
                compare(
                        predict(server, method, heldOut),
                        Shared.rows(expected(benchmark, method), 1),
                        benchmark + " " + method);
            }

            // Naive has no recorded rows, so it is counted here.
            Map<String, List<String[]>> training =
                    annotations.stream().filter(row -> Shared.fold(row[0]) != 0).collect(groupingBy(row -> row[1]));
            double labelled = annotations.stream().map(row -> row[0]).distinct().count() - heldOut.size();
            assertThat(predict(server, "naive", heldOut.subList(0, 1)))
                    .extracting(row -> row.get("score"))
                    .isEqualTo(training.values().stream()
                            .map(rows -> rows.size() / labelled)
                            .sorted((a, b) -> Double.compare(b, a))
                            .limit(5)
                            .toList());
        }
    }

    private static Path expected(String benchmark, String method) {
        return Shared.path("reference/expected/" + benchmark + ".fold0." + method + ".tsv.gz");
    }

    private static List<Map<String, Object>> predict(Server server, String method, List<String> proteins) {
        return server.rows("CALL predict." + method + "({proteins: $ids, k: 5})", Map.of("ids", proteins));
    }

    private static void compare(List<Map<String, Object>> rows, List<String[]> expectedRows, String what) {
        var actual = rows.stream().collect(groupingBy(row -> (String) row.get("protein")));
        var expected = expectedRows.stream().collect(groupingBy(row -> row[0]));
        assertThat(actual.keySet()).as(what).isEqualTo(expected.keySet());
        expected.forEach((protein, terms) -> {
            assertThat(actual.get(protein))
                    .as("%s %s", what, protein)
                    .extracting(row -> row.get("term"))
                    .isEqualTo(terms.stream().map(row -> row[1]).toList());
            for (int i = 0; i < terms.size(); i++) {
                assertThat((Double) actual.get(protein).get(i).get("score"))
                        .isCloseTo(Double.parseDouble(terms.get(i)[2]), withinPercentage(1e-4));
            }
        });
    }
}
