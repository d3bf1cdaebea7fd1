package bio.kith.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import bio.kith.testing.EvaluationGraphs;
import bio.kith.testing.Server;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The similarity functions, and the two methods that rest on term frequencies. */
class SimilarityTest {
    private static final double A = Math.log(5.0 / 3);
    private static final double A1 = Math.log(5.0 / 2);
    private static final double A2 = Math.log(5);

    @AutoClose
    private static final Server server = new Server();

    @BeforeEach
    void load() {
        server.clear();
        server.rows(EvaluationGraphs.SMALL);
    }

    @Test
    void eachTermMeasureFollowsItsEquation() {
        assertValue("kith.termSimilarity('GO:2', 'GO:3')", 2.0 / 3);
        assertValue(siblings("resnik"), A);
        assertValue(siblings("lin"), 2 * A / (A1 + A2));
        assertValue(siblings("jiangConrath"), 1 / (1 + A1 + A2 - 2 * A));
        assertValue(siblings("wang"), (0.8 + 0.64 + 0.6 + 0.48) / (2 + 0.8 + 0.64 + 0.6 + 0.48));
    }

    @Test
    void wangPrefersIsAWhereATermHasBothLinks() {
        server.value("RETURN " + siblings("wang"));
        server.rows("MATCH (part {id: 'GO:3'}), (whole {id: 'GO:1'}) CREATE (part)-[:IS_A]->(whole)");
        assertValue(siblings("wang"), 1.44 / 2.44);
    }

    @Test
    void proteinsAreComparedByOverlapOrBestMatch() {
        assertValue("kith.proteinSimilarity('ONE', 'p2')", 0.5);
        assertValue("kith.proteinSimilarity('ONE', 'p1')", 1);
        assertValue("kith.proteinSimilarity('p1', 'u')", 0);
        assertValue("kith.proteinSimilarity('p1', 'p2', {evidence: 'IDA'})", 1);
        assertValue(
                "kith.proteinSimilarity('p1', 'p2', {measure: 'bestMatchAverage'})",
                (1 + (1 + 1 / Math.sqrt(6)) / 2) / 2);
        assertValue("kith.proteinSimilarity('p1', 'p3', {measure: 'bestMatchAverage', termMeasure: 'resnik'})", A);
    }

    @Test
    void argumentsMayBeNodesOrNullButNotUnknown() {
        server.rows("CREATE (:GOTerm {id: 'GO:0005575'})");
        assertThat(server.value("MATCH (t {id: 'GO:2'}) RETURN kith.termSimilarity(t, t)"))
                .isEqualTo(1.0);
        assertThat(
                        server.value(
                                "RETURN kith.termSimilarity(null, 'GO:2') IS NULL AND kith.proteinSimilarity('p1', null) IS NULL"))
                .isEqualTo(true);
        assertValue("kith.termSimilarity('GO:2', 'GO:0005575')", 0);
        assertThat(server.error("RETURN kith.termSimilarity('GO:2', 'GO:8')")).contains("no term 'GO:8'");
        assertThat(server.error("RETURN kith.termSimilarity('GO:0005575', 'GO:0005575', {measure: 'lin'})"))
                .contains("term frequencies");
        assertThat(server.error("RETURN kith.proteinSimilarity('p1', 'zz')")).contains("Unknown protein 'zz'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cosine", "lin", "jiangConrath", "wang"})
    void aMeasureIsSymmetricAndHighestForATermWithItself(String measure) {
        EvaluationGraphs.modular(server, 1);
        assertThat(server.value("""
                        MATCH (a:GOTerm), (b:GOTerm) WITH a, b, {measure: '%s'} AS c
                        WITH a, b, kith.termSimilarity(a, b, c) AS ab, kith.termSimilarity(b, a, c) AS ba
                        WHERE abs(ab - ba) < 1e-12 AND 0 <= ab <= 1 AND (a <> b OR ab = 1) RETURN count(*)""".formatted(measure))).isEqualTo(41L * 41);
    }

    @Test
    void chiSquareScoresOnlyTermsAboveTheirExpectedCount() {
        // Without p3, N is 4. Of its 3 voters 2 have A1, where 1.5 would be expected, and 2 have B, where 2.25 would.
        assertThat(server.rows("CALL predict.chiSquare({proteins: 'p3'})"))
                .extracting("term", "score")
                .containsExactly(tuple("GO:2", 0.25 / 1.5));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void linsFirstRoundIsTheSumOfEachVotersBestMatch(long seed) {
        EvaluationGraphs.modular(server, seed);
        List<Map<String, Object>> predicted =
                server.rows("CALL predict.lin({proteins: 'P7', maxIterations: 0, limit: 100})");
        server.rows("MATCH ({id: 'P7'})-[a:ANNOTATED_WITH]->() DELETE a");
        assertThat(predicted)
                .hasSizeGreaterThan(2)
                .allSatisfy(row -> assertThat((Double) row.get("score"))
                        .isCloseTo(
                                (Double) server.rows("""
                        MATCH ({id: 'P7'})-[:INTERACTS]-(q)-[:ANNOTATED_WITH]->(g)
                        WITH q, max(kith.termSimilarity($term, g, {measure: 'lin'})) AS best
                        RETURN sum(best) AS score""", Map.of("term", row.get("term")))
                                        .get(0)
                                        .get("score"),
                                within(1e-12)));
    }

    @Test
    void linWeighsVotersByTheirAgreementWithTheGuess() {
        // u's voters are p1 {A1} and p3 {A2}. Round 0 ties, so both are guessed, and each voter then counts for half.
        server.rows("MATCH (u {id: 'u'}), (p {id: 'p3'}) CREATE (u)-[:INTERACTS]->(p)");
        assertThat((Double) server.rows("CALL predict.lin({k: 2})").get(0).get("score"))
                .isCloseTo((1 + 2 * A / (A1 + A2)) / 2, within(1e-12));
    }

    private static String siblings(String measure) {
        return "kith.termSimilarity('GO:2', 'GO:3', {measure: '" + measure + "'})";
    }

    private static void assertValue(String expression, double expected) {
        assertThat((Double) server.value("RETURN " + expression)).as(expression).isCloseTo(expected, within(1e-12));
    }
}
