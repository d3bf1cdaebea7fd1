package bio.kith.store;

import static bio.kith.testing.Samples.everything;
import static bio.kith.testing.Samples.gaf;
import static bio.kith.testing.Samples.gafFile;
import static bio.kith.testing.Samples.links;
import static bio.kith.testing.Samples.obo;
import static bio.kith.testing.Samples.proteins;
import static bio.kith.testing.Samples.term;
import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.base.Progress;
import bio.kith.config.Config;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.store.imports.Importer;
import bio.kith.store.plan.ImportRequest;
import bio.kith.testing.Server;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Importing adds, repeats change nothing, only replace removes, and an interruption loses nothing. */
class ReimportTest {
    private static final String LINKS = "protein1 protein2 combined_score\n";

    @AutoClose
    private static final Server server = new Server();

    @BeforeEach
    void clear() {
        server.clear();
    }

    @Test
    void theSameFilesTwiceChangeNothing() {
        Map<String, String> files = Map.of(
                "ontology", obo(term("GO:0000001", "is_a: GO:0008150")),
                "aliases", "protein,alias\nYAL002W,VPS8\n",
                "annotations", gafFile(gaf("SGD", "S01", "TFC3", "YAL001C", "GO:0000001", 4932)),
                "interactions", LINKS + "4932.YAL001C 4932.YAL002W 900\n4932.YAL002W 4932.YAL001C 900\n",
                "sequences", ">TFC3\nMV\n",
                "homologs",
                        "TFC3\tVPS8\t90\t100\t0\t0\t1\t100\t1\t100\t1e-30\t200\nTFC3\tTFC3\t90\t100\t0\t0\t1\t100\t1\t100\t0\t900\n",
                "domains", "protein,domain\nVPS8,PF00001\n");
        files.keySet().stream().sorted().forEach(content -> load(content, files.get(content), "{}"));
        List<String> before = everything(server);
        files.forEach((content, text) ->
                assertThat(load(content, text, "{}")).containsEntry("added", 0L).containsEntry("newProteins", 0L));
        assertThat(everything(server)).isEqualTo(before);
        assertThat(server.value("MATCH ()-[r:INTERACTS]->() RETURN r.weight")).isEqualTo(0.9);
        assertThat(links(server, "SIMILAR_TO")).containsExactly("YAL001C YAL002W");
        assertThat(links(server, "HAS_DOMAIN")).containsExactly("YAL002W PF00001");
    }

    @Test
    void releasesStandSideBySideUntilOneReplacesThem() {
        load("interactions", "protein1,protein2\na,b\na,c\n", "{source: 'lab', release: 1}");
        load("interactions", "protein1,protein2\nb,z\n", "{source: 'other'}");
        load("interactions", "protein1,protein2\na,b\na,d\n", "{source: 'lab', release: 2}");
        assertThat(links(server, "INTERACTS")).containsExactly("a b", "a b", "a c", "a d", "b z");
        assertThat(load("interactions", "protein1,protein2\na,e\n", "{source: 'lab', release: 3, replace: true}"))
                .containsEntry("added", 1L)
                .containsEntry("removed", 4L);
        assertThat(links(server, "INTERACTS")).containsExactly("a e", "b z");
        assertThat(proteins(server)).containsExactly("a", "b", "e", "z");
        server.rows("CALL kith.dropSource('lab')");
        assertThat(proteins(server)).containsExactly("b", "z");
        assertThat(server.column("MATCH (i:KithImport) RETURN i.source")).containsExactly("other");
    }

    @Test
    void droppingTheAliasesPartsWhatTheyJoined() {
        load("interactions", "protein1,protein2\nx1,b\n", "{}");
        load("annotations", "protein,term\ngene1,GO:0000001\n", "{}");
        assertThat(load("aliases", "protein,alias\ngene1,x1\n", "{source: 'map'}")
                        .get("notes")
                        .toString())
                .contains("Merged into");
        assertThat(links(server, "INTERACTS")).containsExactly("b gene1");
        server.rows("CALL kith.dropSource('map')");
        assertThat(links(server, "INTERACTS")).containsExactly("b x1");
        assertThat(links(server, "ANNOTATED_WITH")).containsExactly("gene1 GO:0000001");
    }

    @Test
    void oneBioGridPairIsOneRelationshipWithEverySystem() {
        String header =
                "#BioGRID Interaction ID\tEntrez Gene Interactor A\tEntrez Gene Interactor B\tBioGRID ID Interactor A\t"
                        + "BioGRID ID Interactor B\tSystematic Name Interactor A\tSystematic Name Interactor B\tOfficial Symbol Interactor A\t"
                        + "Official Symbol Interactor B\tSynonyms Interactor A\tSynonyms Interactor B\tExperimental System\t"
                        + "Experimental System Type\tAuthor\tPubmed ID\tOrganism Interactor A\tOrganism Interactor B\tThroughput\tScore\n";
        Map<String, Object> summary = load(
                "interactions",
                header
                        + bioGrid(1, 2, "Two-hybrid", "physical", "-")
                        + bioGrid(2, 1, "Affinity Capture-MS", "physical", "41")
                        + bioGrid(1, 3, "Synthetic Lethality", "genetic", "-3.2")
                        + bioGrid(1, 1, "Two-hybrid", "physical", "-"),
                "{}");
        assertThat(summary).containsEntry("read", 4L).containsEntry("loaded", 2L);
        assertThat(
                        server.column(
                                "MATCH ()-[r:INTERACTS]->() RETURN [k IN r.kinds | k] + [s IN r.systems | s] + [r.score, r.weight IS NULL] ORDER BY r.score"))
                .containsExactly(
                        List.of("genetic", "Synthetic Lethality", -3.2, true),
                        List.of("physical", "Affinity Capture-MS", "Two-hybrid", 41.0, true));
    }

    @Test
    void stringsChannelsCanBeLeftOutAtPredictionTime() {
        load("interactions", """
protein1 protein2 neighborhood fusion cooccurence coexpression experimental database textmining combined_score
9606.A 9606.B 0 0 0 200 600 900 0 965
""", "{}");
        load("annotations", "protein,term\nB,GO:0000001\n", "{}");
        String predict =
                "CALL predict.weighted({channels: ['experimental', 'coexpression']}) YIELD score RETURN round(score, 3)";
        assertThat(server.value(predict)).isEqualTo(0.666);
        load("interactions", LINKS + "9606.A 9606.B 965\n", "{source: 'plain'}");
        assertThat(server.error(predict)).contains("'plain'", "combined score");
    }

    @Test
    void aNotRowIsANegativeAndAnNdRowMakesATarget() {
        load(
                "ontology",
                obo(
                        term("GO:0000001", "is_a: GO:0008150"),
                        term("GO:0000002", "is_a: GO:0000001"),
                        term("GO:0000003", "is_a: GO:0000002")),
                "{}");
        load(
                "annotations",
                gafFile(
                        gaf("SGD", "S01", "A", "YAL001C", "GO:0000001", 4932),
                        gaf("SGD", "S01", "A", "YAL001C", "GO:0000003", 4932),
                        gaf("SGD", "S02", "B", "YAL002C", "GO:0000002", 4932)
                                .replace("\tB\t\t", "\tB\tNOT|involved_in\t"),
                        gaf("SGD", "S03", "C", "YAL003C", "GO:0008150", 4932).replace("IDA", "ND")),
                "{}");
        assertThat(server.column("CALL predict.naive() YIELD symbol, term RETURN symbol + ' ' + term"))
                .containsExactly("B GO:0000001", "C GO:0000001", "C GO:0000003");
    }

    @Test
    void twoThreadsWriteManyBatchesOnTheSameNodesWithoutDeadlock() {
        assertThat(Internals.locksNodesAtCommit(server.db())).isTrue();
        StringBuilder pairs = new StringBuilder("protein1,protein2\n");
        for (int a = 0; a < 500; a++) {
            for (int b = 0; b < a; b++) {
                pairs.append('g').append(a).append(",g").append(b).append('\n');
            }
        }
        assertThat(load("interactions", pairs.toString(), "{}")).containsEntry("added", 500L * 499 / 2);
        assertThat(server.value("MATCH ()-[r:INTERACTS]->() RETURN count(r)")).isEqualTo(500L * 499 / 2);
    }

    @Test
    void aPreviewWritesNothing() {
        assertThat(load("interactions", "protein1,protein2\na,b\na,a\n", "{preview: true}"))
                .containsEntry("loaded", 1L)
                .containsEntry("skipped", 1L)
                .containsEntry("newProteins", 2L);
        assertThat(server.value("MATCH (n) RETURN count(n)")).isEqualTo(0L);
    }

    @Test
    void anImportStoppedAtAnyStepIsNeverPredictedFromAndCompletesWhenRunAgain() {
        server.write(
                "new.gaf",
                gafFile(
                        gaf("SGD", "S01", "TFC3", "YAL001C", "GO:0000002", 4932),
                        gaf("SGD", "S02", "VPS8", "YAL002W", "GO:0000002", 4932)));
        var request = new ImportRequest(
                Content.ANNOTATIONS,
                Input.of(server.importDirectory().resolve("new.gaf")),
                Config.DEFAULTS.with(ImportRequest.SOURCE, "go").with(ImportRequest.REPLACE, true));
        int unfinished = 0;
        for (int steps = 0; ; steps += 2) {
            server.clear();
            load("interactions", "protein1,protein2\nTFC3,x\nYAL001C,y\nVPS8,TFC3\n", "{}");
            load("annotations", "protein,term\nVPS8,GO:0000001\n", "{source: 'go'}");
            AtomicInteger left = new AtomicInteger(steps);
            Runnable stop = () -> {
                if (left.getAndDecrement() <= 0) {
                    throw new CancellationException();
                }
            };
            try {
                new Importer(server.db(), new Progress(stop, step -> {})).run(List.of(request));
                break;
            } catch (CancellationException e) {
                assertThat(links(server, "INTERACTS")).hasSize(3);
                assertThat(links(server, "ANNOTATED_WITH")).isNotEmpty();
            }
            if (server.value("CALL kith.status() YIELD ready RETURN ready").equals(true)) {
                assertThat(links(server, "ANNOTATED_WITH")).containsExactly("VPS8 GO:0000001");
            } else {
                unfinished++;
                assertThat(server.error("CALL predict.cia()")).contains("new.gaf", "interrupted");
            }
            server.rows("CALL kith.import.annotations('new.gaf', {source: 'go', replace: true})");
            assertThat(proteins(server)).containsExactly("YAL001C", "YAL002W", "x", "y");
            assertThat(links(server, "INTERACTS")).containsExactly("YAL001C YAL002W", "YAL001C x", "YAL001C y");
            assertThat(links(server, "ANNOTATED_WITH")).containsExactly("YAL001C GO:0000002", "YAL002W GO:0000002");
            assertThat(server.rows("CALL predict.neighborCounting()")).hasSize(2);
        }
        assertThat(unfinished).isGreaterThan(5);
    }

    private static String bioGrid(int a, int b, String system, String kind, String score) {
        return String.join(
                        "\t",
                        "1",
                        "1" + a,
                        "1" + b,
                        "2" + a,
                        "2" + b,
                        "YAL00" + a + "C",
                        "YAL00" + b + "C",
                        "G" + a,
                        "G" + b,
                        "-",
                        "-",
                        system,
                        kind,
                        "-",
                        "1",
                        "559292",
                        "559292",
                        "Low Throughput",
                        score)
                + "\n";
    }

    private static Map<String, Object> load(String content, String text, String config) {
        return server.rows("CALL kith.import." + content + "('" + server.write(content + ".txt", text) + "', " + config
                        + ")")
                .get(0);
    }
}
