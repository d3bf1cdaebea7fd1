package bio.kith.procedures;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wrong call is an error that names the cause and, where it can, the fix. */
class PredictionErrorsTest {
    @RegisterExtension
    static final Sketch graph = new Sketch();

    @BeforeAll
    static void drawGraph() {
        graph.draw("""
                x{taxon: 9606, aliases: ['TWIN']} y{aliases: ['TWIN']}
                x-a{weight: 0.9, source: 'biogrid', kinds: ['physical'], systems: ['Two-hybrid']}
                a:A{evidence: 'IEA', source: 'sgd'}  A{subsets: ['goslim_yeast']}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            protein: 'x'              | Unknown config key 'protein'. Did you mean 'proteins'?
            maxiterations: 3          | Did you mean 'maxIterations'?
            colour: 3                 | Unknown config key 'colour'. Use one of
            k: '5'                    | 'k' must be an integer of 1 or more, not the string '5'.
            k: 0                      | 'k' must be an integer of 1 or more, not 0.
            k: 2.5                    | not 2.5.
            limit: 4294967297         | 'limit' must be an integer
            concurrency: 0            | 'concurrency' must be an integer of 1 or more
            seed: 'x'                 | 'seed' must be an integer
            maxIterations: 1001       | from 0 to 1000
            minScore: 0.0 / 0.0       | 'minScore' must be a number of 0 or more
            includeUnanswered: 'yes'  | must be true or false
            kRule: 'mean'             | one of 'dataset', 'neighborhood', 'aboveMean', 'drop'
            proteins: [true]          | 'proteins' must be a string, not true.
            proteins: ['x', null]     | 'proteins' must be a string, not null.
            sourceWeights: {biogrid: -1} | 'sourceWeights.biogrid' must be a number of 0 or more
            kinds: []                 | 'kinds' is an empty list
            evidence: []              | 'evidence' is an empty list
            evidence: 'experimentl'   | Did you mean 'experimental'?
            evidence: 'experimental'  | that passes the filters
            vocabulary: 'MF'          | The graph has no vocabulary 'MF'
            sources: 'biogird'        | Did you mean 'biogrid'?
            sourceWeights: {string: 2} | 'sourceWeights' names 'string'
            annotationSources: 'SGD'  | Did you mean 'sgd'?
            kinds: 'physcal'          | Did you mean 'physical'?
            systems: 'Two hybrid'     | Did you mean 'Two-hybrid'?
            channels: 'text mining'   | Did you mean 'textmining'?
            channels: 'experimental'  | no selected interaction has STRING's channels
            slim: 'goslim_yest'       | Did you mean 'goslim_yeast'?
            minWeight: 700            | try 0.7.
            taxon: 10090              | names taxon 10090, but no protein has it
            trainTaxa: ['martian']    | must be an NCBI taxon id
            proteins: 'q'             | Unknown protein 'q'.
            proteins: 'TWIN'          | 'TWIN' is ambiguous: it names 'x', 'y'.
            """)
    void theCauseIsNamed(String keys, String message) {
        assertThat(graph.error("cia({" + keys + "})")).contains(message);
    }

    @Test
    void oneErrorListsEveryFaultyKey() {
        assertThat(graph.error("cia({limt: 1, k: -1, minWieght: 1})")).contains("'limit'", "'k' must", "'minWeight'");
    }

    @Test
    void oneErrorListsEveryUnknownOrAmbiguousName() {
        assertThat(graph.error("cia({proteins: ['q', 'x', 'TWIN', 'r']})"))
                .contains("Unknown proteins 'q', 'r'.", "'TWIN' is ambiguous", "onUnknown: 'skip'");
    }

    @Test
    void aKeyOfAnotherMethodIsUnknown() {
        assertThat(graph.error("inc({ancestors: 'all'})")).contains("Unknown config key 'ancestors'");
    }

    @Test
    void nullMeansTheDefault() {
        assertThat(graph.predict("weighted(null)")).isEqualTo("x A 0.9");
        assertThat(graph.predict("weighted({k: null, evidence: null})")).isEqualTo("x A 0.9");
    }
}
