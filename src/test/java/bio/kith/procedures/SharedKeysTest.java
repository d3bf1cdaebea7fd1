package bio.kith.procedures;

import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.testing.Server;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys that every method takes. */
class SharedKeysTest {
    private static final String INTERACTIONS = """
            x-a{weight: 0.9, source: 'string', release: 'v12', kinds: ['physical']}
            x-b{weight: 0.5, source: 'biogrid', kinds: ['physical'], systems: ['Two-hybrid', 'Co-purification']}
            x-c{weight: 0.2, source: 'biogrid', kinds: ['genetic'], systems: ['Synthetic Lethality']}
            a-b{weight: 1} a-c{weight: 1} a-d{weight: 1}
            a:A b:B c:C d:D""";

    private static final String ANNOTATIONS = """
            x-a x-b x-c x-d
            a:A{evidence: 'IDA', source: 'sgd', release: '2011'}
            b:B{evidence: 'IEA', source: 'sgd', release: '2021'}
            c:C{evidence: 'ISS', source: 'goa', release: '2021'}
            d:D""";

    @RegisterExtension
    static final Sketch graph = new Sketch();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            seed: 7                                     | x A 0.9, x B 0.5, x C 0.2
            minScore: 0.5                               | x A 0.9, x B 0.5
            minWeight: 0.5                              | x A 0.9, x B 0.5
            maxDegree: 3                                | x B 0.5, x C 0.2
            kinds: 'physical'                           | x A 0.9, x B 0.5
            kinds: ['Genetic']                          | x C 0.2
            systems: ['Two-hybrid']                     | x B 0.5
            sources: ['biogrid']                        | x B 0.5, x C 0.2
            sources: 'string@v12'                       | x A 0.9
            sources: 'biogrid', kinds: 'physical'       | x B 0.5
            sourceWeights: {biogrid: 2}                 | x B 1, x A 0.9, x C 0.4
            sourceWeights: {string: 0}                  | x B 0.5, x C 0.2
            sourceWeights: {biogrid: 2}, minWeight: 0.3 | x B 1, x A 0.9
            """)
    void interactionsAreChosen(String keys, String expected) {
        graph.draw(INTERACTIONS);
        assertThat(graph.predict("weighted({limit: 9, " + keys + "})")).isEqualTo(expected);
    }

    /** 1 - (1 - 0.6)(1 - 0.2) / (1 - 0.041): noisy-OR, with STRING's prior counted once. */
    @Test
    void channelsRecomputeTheWeight() {
        graph.draw("""
                x-a{weight: 0.965, experimental: 0.6, coexpression: 0.2, database: 0.9}
                x-b{weight: 0.7, textmining: 0.7}
                x-c{weight: 0.4}
                a:A b:B c:C""");
        assertThat(graph.predict("weighted({limit: 9})")).isEqualTo("x A 0.965, x B 0.7, x C 0.4");
        assertThat(graph.predict("weighted({limit: 9, channels: ['experimental', 'coexpression']})"))
                .isEqualTo("x A 0.666, x C 0.4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            evidence: 'all'                    | ABCD
            evidence: 'experimental'           | AD
            evidence: ['IEA', 'iss']           | BCD
            evidence: ['experimental', 'ISS']  | ACD
            annotationSources: 'sgd'           | AB
            annotationSources: '2021'          | BC
            annotationSources: ['sgd@2021']    | B
            """)
    void labelsAreChosen(String keys, String terms) {
        graph.draw(ANNOTATIONS);
        assertThat(graph.each("neighborCounting({proteins: 'x', limit: 9, " + keys + "})", "term"))
                .containsExactlyElementsOf(List.of(terms.split("")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                  | x
            {targets: 'unlabelled'}             | x
            {targets: 'noExperimental'}         | bcx
            {targets: 'all'}                    | abcdx
            {evidence: ['IEA']}                 | acx
            {proteins: ['x', 'b', 'x']}         | xb
            {proteins: 'a', targets: 'all'}     | a
            {proteins: ['q', 'a'], onUnknown: 'skip'} | a
            """)
    void targetsAreChosen(String config, String proteins) {
        graph.draw(ANNOTATIONS);
        assertThat(graph.each("naive(" + config + ")", "protein"))
                .containsExactlyElementsOf(List.of(proteins.split("")));
    }

    @Test
    void proteinsMayBeNodes() {
        graph.draw("x-a y-a a:A");
        String predict = " CALL predict.naive({proteins: p}) YIELD protein RETURN protein";
        Server server = graph.server();
        assertThat(server.column("MATCH (p {id: 'y'})" + predict)).containsExactly("y");
        assertThat(server.column("MATCH (q)-[:INTERACTS]->() WITH collect(q) AS p" + predict))
                .containsExactlyInAnyOrder("x", "y");
        assertThat(server.column("OPTIONAL MATCH (p {id: 'absent'})" + predict)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"w, w", "P12345, x", "ACT1, y", "act1, y", "END7, z"})
    void aNameIsAnIdThenAnAccessionThenASymbolThenASynonym(String name, String protein) {
        graph.draw("""
                w  x{accession: 'P12345', symbol: 'w'}  y{symbol: 'ACT1', aliases: ['P12345']}
                z{symbol: 'P12345', aliases: ['ACT1', 'END7']}  a:A""");
        assertThat(graph.each("naive({proteins: '" + name + "'})", "protein")).containsExactly(protein);
    }

    @Test
    void idTypeChoosesTheNameAndFallsBackOnTheId() {
        graph.draw("x{accession: 'P12345', symbol: 'ACT1'} y a:A");
        assertThat(graph.each("naive({idType: 'uniprot'})", "protein")).containsExactly("P12345", "y");
        assertThat(graph.each("naive({idType: 'symbol'})", "protein")).containsExactly("ACT1", "y");
    }

    @Test
    void includeUnansweredGivesEachReason() {
        graph.draw("alone  far-weak  denied-a denied!A  weak-a{weight: 0.1}  x-a{weight: 0.9}  a:A");
        assertThat(graph.predict("weighted({minScore: 0.5})")).isEqualTo("x A 0.9");
        assertThat(graph.each(
                        "weighted({minScore: 0.5, includeUnanswered: true})",
                        "protein + ': ' + coalesce(term, details.reason)"))
                .containsExactly(
                        "alone: no interactions",
                        "denied: every candidate is ruled out by a NOT annotation",
                        "far: no labelled neighbor",
                        "weak: every score is below minScore",
                        "x: A");
    }

    @Test
    void kIsTheMeanNumberOfLabelsRoundedUpAndLimitFollowsIt() {
        graph.draw("x-a  a:A a:B a:C a:D a:E  b:A  c:A  d:A  e:A e:B  f:A f:B f:C");
        assertThat(graph.rows("neighborCounting()")).hasSize(3);
        assertThat(graph.rows("neighborCounting({k: 2})")).hasSize(2);
        assertThat(graph.rows("neighborCounting({k: 2, limit: 4})")).hasSize(4);
        assertThat(graph.rows("neighborCounting({k: 2147483647})")).hasSize(5);
    }

    @Test
    void taxonChoosesTheTargetsAndTrainTaxaTheLabels() {
        graph.draw("""
                x{taxon: 9606, symbol: 'CDC42'} y{taxon: 559292, symbol: 'CDC42'}
                a{taxon: 9606} b{taxon: 559292}  a:A b:B""");
        assertThat(graph.predict("naive({taxon: 9606, limit: 9})")).isEqualTo("x A 0.5, x B 0.5");
        assertThat(graph.predict("naive({taxon: 'human', trainTaxa: [4932], limit: 9})"))
                .isEqualTo("x B 1");
        assertThat(graph.each("naive({taxon: 'yeast', proteins: 'CDC42'})", "protein"))
                .containsExactly("y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            level: 1           | x A 3, x E 1
            level: 2           | x B 2, x D 1
            level: 3           | x C 1
            slim: 'mini'       | x A 1, x B 2
            slim: ['D', 'E']   | x D 1, x E 1
            """)
    void labelsAreMappedUpward(String keys, String expected) {
        graph.draw("""
                A{subsets: ['mini']} B{subsets: ['mini']}  B<A C<B D<A
                x-a x-b x-c x-d  a:B b:C c:D d:E""");
        assertThat(graph.predict("neighborCounting({limit: 9, " + keys + "})").split(", "))
                .containsExactlyInAnyOrder(expected.split(", "));
    }

    @Test
    void vocabularyDefaultsToBpThenToTheOnlyOne() {
        graph.draw("F{vocabulary: 'MF'}  x-a  a:P a:F");
        assertThat(graph.predict("neighborCounting()")).isEqualTo("x P 1");
        assertThat(graph.predict("neighborCounting({vocabulary: 'MF'})")).isEqualTo("x F 1");
        assertThat(graph.predict("neighborCounting({vocabulary: 'molecular_function'})"))
                .isEqualTo("x F 1");
        graph.draw("F{vocabulary: 'MF'}  P  x-a  a:F");
        assertThat(graph.predict("neighborCounting()")).isEqualTo("x F 1");
        graph.draw("F{vocabulary: 'MF'} C{vocabulary: 'CC'}  x-a  a:F a:C");
        assertThat(graph.error("neighborCounting()")).isEqualTo("Set 'vocabulary' to one of 'CC', 'MF'.");
    }
}
