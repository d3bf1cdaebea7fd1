package bio.kith.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each method against scores worked out on paper. */
class NetworkMethodsTest {
    /** N = 8 and k = 2. A and B each have 4 proteins and C has 2, so their rarities are 1, 1 and 2 times ln 2. */
    private static final String WORKED = """
            A<P B<P
            x-a{weight: 0.1} x-b{weight: 0.3} x-c{weight: 0.9} x-d{weight: 0.2}
            a:A  b:A b:B  c:C  d:A
            e:A e:B  f:B  g:B g:C  h:D""";

    private static final double LN_2 = Math.log(2);

    @RegisterExtension
    static final Sketch graph = new Sketch();

    /**
     * With fsim(A, B) = 1/2, round 0 scores A 3.5, B 2.5 and C 2, and guesses {A}. Round 1 trusts a, b, c and d by 1,
     * 1/2, 0 and 1, and guesses {A, B}. Round 2 trusts them by 1/2, 1, 0 and 1/2, and repeats that guess.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                       | x A 2.5, x B 2                  | 2 | true
            {maxIterations: 0, limit: 9}             | x A 3.5, x B 2.5, x C 2         | 0 | false
            {maxIterations: 1, limit: 9}             | x A 2.75, x B 1.75              | 1 | false
            {maxIterations: 1, limit: 9, initial: 'all'} | x A 1.667, x B 1.333, x C 0.667 | 1 | false
            {initial: 'all'}                         | x A 2.5, x B 2                  | 2 | true
            {k: 1}                                   | x A 2.75                        | 1 | true
            {k: 1, kRule: 'dataset'}                 | x A 2.75                        | 1 | true
            {k: 1, kRule: 'neighborhood'}            | x A 2.5, x B 2                  | 2 | true
            {k: 1, kRule: 'aboveMean'}               | x A 2.5, x B 2                  | 2 | true
            {k: 1, kRule: 'drop'}                    | x A 2.5, x B 2                  | 2 | true
            {maxIterations: 0, kRule: 'neighborhood'} | x A 3.5, x B 2.5               | 0 | false
            {maxIterations: 0, kRule: 'aboveMean'}   | x A 3.5                         | 0 | false
            {maxIterations: 0, kRule: 'drop'}        | x A 3.5, x B 2.5, x C 2         | 0 | false
            """)
    void ciaFollowsItsRounds(String config, String expected, long iterations, boolean converged) {
        graph.draw(WORKED);
        String call = "cia(" + config + ")";
        assertThat(graph.predict(call, LN_2)).isEqualTo(expected);
        assertThat(graph.each(call, "[details.iterations, details.converged]"))
                .containsOnly(List.of(iterations, converged));
    }

    /** Each term scores 1 for itself and fsim for the other: 2/3 in the paper, which omits T5's grandparent T2. */
    @Test
    void ancestorsParentsGivesThePapersExample() {
        graph.draw("T4<T2 T4<T3 T5<T3 T5<T4  x-a x-b  a:T4 b:T5");
        assertThat(graph.predict("cia({maxIterations: 0, ancestors: 'parents'})", LN_2))
                .isEqualTo("x T4 1.667");
        assertThat(graph.predict("cia({maxIterations: 0})", LN_2)).isEqualTo("x T4 1.866");
    }

    /** The guesses are {C, D, E}, {C, D}, {A, C} and {C, D} again. */
    @Test
    void aCycleStopsCiaWithoutConverging() {
        graph.draw("C<A D<B E<B  x-a x-b x-c  a:C  b:A b:D  c:A c:E");
        assertThat(graph.predict("cia({k: 2, maxIterations: 2})")).isEqualTo("x C 0.693, x A 0.591");
        assertThat(graph.predict("cia({k: 2})")).isEqualTo("x C 0.836, x D 0.824");
        assertThat(graph.each("cia({k: 2})", "[details.iterations, details.converged]"))
                .containsOnly(List.of(3L, false));
    }

    @Test
    void aTermThatEveryProteinHasTellsCiaNothing() {
        graph.draw("x-a a:A b:A");
        assertThat(graph.each("cia({includeUnanswered: true})", "details.reason"))
                .containsExactly("every score is zero");
    }

    @Test
    void targetsDoNotSeeEachOthersPredictions() {
        graph.draw("y-x x-a a:A b:B");
        assertThat(graph.predict("cia()", LN_2)).isEqualTo("x A 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            inc({maxIterations: 0, limit: 9}) | x A 3, x B 1, x C 1
            inc({maxIterations: 1, limit: 9}) | x A 2.5, x B 0.5
            inc()                             | x A 2, x B 1
            neighborCounting()                | x A 3, x B 1
            weighted({limit: 9})              | x C 0.9, x A 0.6, x B 0.3
            naive({limit: 9})                 | x A 0.5, x B 0.5, x C 0.25, x D 0.125
            naive({limit: 9, proteins: 'h'})  | h A 0.571, h B 0.571, h C 0.286
            """)
    void theOtherMethodsMatchTheirEquations(String call, String expected) {
        graph.draw(WORKED);
        assertThat(graph.predict(call)).isEqualTo(expected);
    }

    @Test
    void aFallOfExactlyHalfIsADrop() {
        graph.draw("x-a x-b x-c  a:A a:B a:C  b:A b:B  c:A");
        assertThat(graph.predict("inc({kRule: 'drop', maxIterations: 0})")).isEqualTo("x A 3, x B 2");
    }

    @Test
    void aRowHasEveryColumn() {
        graph.draw("x{symbol: 'X1'} A{name: 'splicing'}  x-a x-b x-y  a:A b:A");
        assertThat(graph.rows("neighborCounting()"))
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsOnly(
                                entry("protein", "x"),
                                entry("symbol", "X1"),
                                entry("term", "A"),
                                entry("name", "splicing"),
                                entry("vocabulary", "BP"),
                                entry("score", 2.0),
                                entry("rank", 1L),
                                entry("probability", null),
                                entry("known", false),
                                entry("details", Map.of("support", 2L, "tied", false, "labelledNeighbors", 2L))));
    }

    @Test
    void knownMeansThatTheProteinHasTheTermOrADescendant() {
        graph.draw("B<A C<B  x:B  x-a  a:A a:B a:C");
        assertThat(graph.each("neighborCounting({proteins: 'x', k: 3})", "term + ' ' + toString(known)"))
                .containsExactly("A true", "B true", "C false");
    }

    @Test
    void tiesRankByTermIdAndAreMarkedEvenAcrossTheLimit() {
        graph.draw("x-a x-b  a:D a:C a:B  b:D");
        assertThat(graph.each("neighborCounting({limit: 2})", "rank + ' ' + term + ' ' + details.tied"))
                .containsExactly("1 D false", "2 B true");
    }

    /** In floating point, 0.1 + 0.2 is above 0.3. */
    @Test
    void roundingErrorDoesNotBreakATie() {
        graph.draw("x-a{weight: 0.1} x-b{weight: 0.2} x-c{weight: 0.3}  a:B b:B c:A");
        assertThat(graph.each("weighted({limit: 2})", "term + ' ' + details.tied"))
                .containsExactly("A true", "B true");
    }
}
