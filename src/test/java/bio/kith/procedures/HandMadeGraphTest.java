package bio.kith.procedures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a graph that no import wrote is read. */
class HandMadeGraphTest {
    @RegisterExtension
    static final Sketch graph = new Sketch();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a missing weight is 1      | x-a b-x                                            | x A 1, x B 1
            or the median              | x-a x-b{weight: 0.9} b-c{weight: 0.2} a-c{weight: 0.4} | x B 0.9, x A 0.4
            of an even number of pairs | x-a x-b{weight: 0.9} b-c{weight: 0.2}              | x B 0.9, x A 0.55
            each counted once          | x-a x-b{weight: 0.9} b-x{weight: 0.9} b-c{weight: 0.2} | x B 0.9, x A 0.55
            the highest parallel edge  | x-a{weight: 0.2} x-a{weight: 0.7} a-x{weight: 0.4} | x A 0.7
            a weight as text           | x-a{weight: '0.25'}                                | x A 0.25
            zero is no interaction     | x-a{weight: 0} x-b{weight: 3}                      | x B 3
            a repeated annotation      | x-a a:A{evidence: 'IDA'} a:A{evidence: 'IMP'}      | x A 1
            ND is no label             | x-a x:B{evidence: 'ND'} a:C{evidence: 'ND'}        | x A 1
            """)
    void weightsAndLabelsAreRead(String rule, String drawing, String expected) {
        graph.draw(drawing + " a:A b:B c:C");
        assertThat(graph.predict("weighted({limit: 9})")).as(rule).isEqualTo(expected);
    }

    @Test
    void parallelEdgesVoteOnceAndSelfLoopsNever() {
        graph.draw("x-a a-x x-a x-x  a:A x:B");
        assertThat(graph.predict("neighborCounting({proteins: 'x', limit: 9})")).isEqualTo("x A 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cia", "inc", "neighborCounting", "weighted", "naive"})
    void aNotAnnotationRulesOutATermAndItsDescendantsButNotItsAncestors(String method) {
        for (String denial : List.of("x!B", "x:B{qualifier: 'NOT|involved_in'}")) {
            graph.draw("B<A C<B  x-a  a:A a:B a:C  b:A b:D  c:D  " + denial);
            assertThat(graph.each(method + "({k: 9})", "term")).contains("A").doesNotContain("B", "C");
        }
    }

    @Test
    void aNeighborsNotAnnotationIsNoVote() {
        graph.draw("x-a  a:A a!B a:C{qualifier: 'NOT'}");
        assertThat(graph.predict("neighborCounting({limit: 9})")).isEqualTo("x A 1");
    }

    @Test
    void neitherARootNorAPredictionIsALabel() {
        graph.create("""
                (x:Protein {id: 'x'})-[:INTERACTS]->(a:Protein {id: 'a'})-[:ANNOTATED_WITH]->(:GOTerm {id: 'A'}),
                (x)-[:ANNOTATED_WITH]->(:GOTerm {id: 'GO:0008150'})<-[:ANNOTATED_WITH]-(a),
                (x)-[:PREDICTED]->(:GOTerm {id: 'B'})<-[:PREDICTED]-(a)""");
        assertThat(graph.predict("neighborCounting({limit: 9})")).isEqualTo("x A 1");
    }

    @Test
    void aTermTakesItsVocabularyFromItsPropertyThenItsRootThenItsLabel() {
        graph.create("""
                (:Protein {id: 'x'})-[:INTERACTS]->(a:Protein {id: 'a'}),
                (a)-[:ANNOTATED_WITH]->(:GOTerm {id: 'loose'}),
                (a)-[:ANNOTATED_WITH]->(:GOTerm {id: 'kinase'})-[:IS_A]->(:GOTerm {id: 'enzyme'})
                  -[:IS_A]->(:GOTerm {id: 'GO:0003674'}),
                (a)-[:ANNOTATED_WITH]->(:GOTerm {id: 'nucleus', vocabulary: 'cellular_component'}),
                (a)-[:ANNOTATED_WITH]->(:FunctionalCategory {id: '01'}),
                (a)-[:ANNOTATED_WITH]->(:FunctionalCategory {id: '01', vocabulary: 'FunCat', name: 'metabolism'}),
                (a)-[:ANNOTATED_WITH]->(:FunctionalCategory {id: '99', vocabulary: 'FunCat'})""");
        Map.of("BP", "loose", "MF", "kinase", "CC", "nucleus", "categories", "01", "FunCat", "metabolism")
                .forEach((vocabulary, term) -> assertThat(graph.each(
                                "neighborCounting({limit: 9, vocabulary: '" + vocabulary + "'})",
                                "[vocabulary, coalesce(name, term)]"))
                        .containsExactly(List.of(vocabulary, term)));
    }

    /** A and B share P, so each scores 1 + 1/2. If F counted as an ancestor of A, they would score 1.408. */
    @Test
    void partOfGivesAncestorsButNeverInAnotherVocabulary() {
        graph.draw("P{vocabulary: 'BP'} A{vocabulary: 'BP'} F{vocabulary: 'MF'}  B<P  x-a x-b  a:A b:B");
        graph.server().rows("MATCH (a {id: 'A'}), (t) WHERE t.id IN ['P', 'F'] CREATE (a)-[:PART_OF]->(t)");
        assertThat(graph.predict("cia({maxIterations: 0, k: 2})", Math.log(2))).isEqualTo("x A 1.5, x B 1.5");
    }

    @Test
    void numericIdsWorkAndNodesWithOneIdAreOneProtein() {
        graph.create("""
                (:Protein {id: 1})-[:INTERACTS]->(:Protein {id: 2}),
                (:Protein {id: 2})-[:ANNOTATED_WITH]->(:FunctionalCategory {id: 30})""");
        assertThat(graph.predict("neighborCounting({proteins: 1})")).isEqualTo("1 30 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            MATCH ()-[r:INTERACTS]->() SET r.weight = -1     | has the weight '-1'
            MATCH ()-[r:INTERACTS]->() SET r.weight = 'high' | has the weight 'high'
            CREATE (:Protein {name: 'p'})                    | A Protein node has no id
            CREATE (:GOTerm {name: 't'})                     | A term has no id
            MATCH (a {id: 'A'}), (b {id: 'B'}) CREATE (b)-[:IS_A]->(a) | cycle
            MATCH ()-[r:ANNOTATED_WITH]->() DELETE r         | No protein has a label
            """)
    void aGraphThatCannotBeReadSaysWhy(String damage, String message) {
        graph.draw("A<B x-a a:A");
        graph.server().rows(damage);
        assertThat(graph.error("weighted()")).contains(message);
    }
}
