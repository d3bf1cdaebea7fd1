package bio.kith.store;

import static bio.kith.testing.Samples.gaf;
import static bio.kith.testing.Samples.gafFile;
import static bio.kith.testing.Samples.links;
import static bio.kith.testing.Samples.obo;
import static bio.kith.testing.Samples.term;
import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.testing.Server;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How annotations meet ontologies, and ontologies one another. */
class OntologyImportTest {
    private static final String ROOT = "is_a: GO:0008150";
    private static final String LABELS =
            "protein,term\na,GO:0000002\nb,GO:0000003\nc,GO:0000004\nd,GO:0000005\ne,GO:0000009\n";
    private static final String MERGED = obo(
            term("GO:0000001", ROOT, "alt_id: GO:0000002"),
            term("GO:0000003", "is_obsolete: true", "replaced_by: GO:0000002"),
            term("GO:0000004", "is_obsolete: true", "consider: GO:0000001"),
            term("GO:0000005", "is_obsolete: true", "replaced_by: GO:0000006"),
            term("GO:0000006", "is_obsolete: true", "replaced_by: GO:0000005"));

    @AutoClose
    private static final Server server = new Server();

    @BeforeEach
    void clear() {
        server.clear();
    }

    @Test
    void annotationsFollowMergesAndOthersAreCounted() {
        load("ontology", "go.obo", MERGED, "{}");
        Map<String, Object> summary = load("annotations", "labels.csv", LABELS, "{}");
        assertThat(links(server, "ANNOTATED_WITH")).containsExactly("a GO:0000001", "b GO:0000001");
        assertThat(summary)
                .containsEntry("read", 5L)
                .containsEntry("loaded", 2L)
                .containsEntry(
                        "skippedByReason",
                        Map.of("obsolete term with no replacement", 2L, "term not in the ontology", 1L));
        assertThat(summary.get("warnings").toString()).contains("GO:0000009", "newer");
    }

    @Test
    void theOntologyMayComeLast() {
        load("annotations", "labels.csv", LABELS, "{}");
        load("ontology", "go.obo", MERGED, "{}");
        assertThat(naive("{}")).containsExactly("c GO:0000001 1.0", "d GO:0000001 1.0", "e GO:0000001 1.0");
    }

    @Test
    void aNewerReleaseMovesAnnotationsAndReplacesParents() {
        load(
                "ontology",
                "old.obo",
                obo(term("GO:0000001", "is_a: GO:0000007"), term("GO:0000002", ROOT), term("GO:0000007", ROOT)),
                "{}");
        load("annotations", "labels.csv", "protein,term\na,GO:0000001\na,GO:0000002\nb,GO:0000002\n", "{}");
        load(
                "ontology",
                "new.obo",
                obo(term("GO:0000001", ROOT, "alt_id: GO:0000002"), term("GO:0000007", "is_a: GO:0000001")),
                "{}");
        assertThat(links(server, "ANNOTATED_WITH")).containsExactly("a GO:0000001", "b GO:0000001");
        assertThat(links(server, "IS_A")).containsExactly("GO:0000001 GO:0008150", "GO:0000007 GO:0000001");
        assertThat(server.value("MATCH (t:Term) RETURN count(t)")).isEqualTo(3L);
    }

    @Test
    void aSlimLoadsWithoutItsParentsAndLeavesTheFullOntologyAsItIs() {
        String slim = "format-version: 1.2\n" + term("GO:0000002", "is_a: GO:0000099");
        assertThat(load("ontology", "slim.obo", slim, "{}")).containsEntry("loaded", 1L);
        load(
                "ontology",
                "go.obo",
                obo(
                        term("GO:0000001", ROOT),
                        term("GO:0000002", "is_a: GO:0000001"),
                        term("GO:0000003", "is_a: GO:0000002")),
                "{}");
        load("ontology", "slim.obo", slim, "{}");
        assertThat(links(server, "IS_A")).hasSize(3);
        load("annotations", "labels.csv", "protein,term\na,GO:0000003\nb,GO:0008150\n", "{}");
        assertThat(naive("{slim: 'slim.obo'}")).containsExactly("b GO:0000002 1.0");
    }

    @Test
    void aCycleIsAnErrorThatNamesItsTerms() {
        server.write(
                "go.obo",
                obo(term("GO:0000001", "is_a: GO:0000002"), term("GO:0000002", "relationship: part_of GO:0000001")));
        assertThat(server.error("CALL kith.import.ontology('go.obo')")).contains("cycle", "GO:0000001", "GO:0000002");
        assertThat(server.value("MATCH (n) RETURN count(n)")).isEqualTo(0L);
    }

    @Test
    void theAspectComesFromTheOntologyAndPartOfAcrossAspectsGivesNoLabel() {
        load(
                "ontology",
                "go.obo",
                obo(
                        term("GO:0000001", ROOT),
                        term("GO:0000003", ROOT),
                        term("GO:0000002", "relationship: part_of GO:0000001")
                                .replace("biological_process", "molecular_function")),
                "{}");
        load(
                "annotations",
                "a.gaf",
                gafFile(gaf("X", "a", "a", "", "GO:0000002", 1), gaf("X", "b", "b", "", "GO:0000003", 1)),
                "{}");
        assertThat(naive("{}")).hasSize(1).allMatch(row -> row.toString().endsWith("a GO:0000003 1.0"));
        assertThat(naive("{vocabulary: 'MF'}"))
                .hasSize(1)
                .allMatch(row -> row.toString().endsWith("b GO:0000002 1.0"));
    }

    @Test
    void schemesStandSideBySideAndMayComeAfterTheirLabels() {
        load("annotations", "labels.csv", "protein,term\na,01.01.03\nb,99\n", "{}");
        load(
                "ontology",
                "funcat",
                "# Functional Classification Catalogue\n01 METABOLISM\n01.01 amino acids\n01.01.03 glutamate\n99 UNCLASSIFIED\n",
                "{}");
        load("annotations", "mine.csv", "protein,term\nb,01\n", "{vocabulary: 'mine'}");
        assertThat(naive("{vocabulary: 'FunCat', level: 1}")).containsExactly("b 01 1.0");
        assertThat(naive("{vocabulary: 'mine'}")).containsExactly("a 01 1.0");
        assertThat(server.column("MATCH (c:FunctionalCategory {id: '01'}) RETURN c.vocabulary"))
                .containsExactlyInAnyOrder("FunCat", "mine");
    }

    @Test
    void anotherOntologysOnlyParentlessTermIsItsRoot() {
        load(
                "ontology",
                "x.obo",
                ("format-version: 1.2\n" + term("X:1") + term("X:2", "is_a: X:1"))
                        .replace("biological_process", "traits"),
                "{}");
        load("annotations", "labels.csv", "protein,term\na,X:1\nb,X:2\n", "{}");
        assertThat(naive("{}")).containsExactly("a X:2 1.0");
    }

    private static List<Object> naive(String config) {
        return server.column("CALL predict.naive(" + config
                + ") YIELD protein, term, score RETURN protein + ' ' + term + ' ' + score");
    }

    private static Map<String, Object> load(String content, String name, String text, String config) {
        return server.rows("CALL kith.import." + content + "('" + server.write(name, text) + "', " + config + ")")
                .get(0);
    }
}
