package bio.kith.store;

import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.base.Progress;
import bio.kith.config.Config;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.store.plan.Batch;
import bio.kith.store.plan.ImportPlan;
import bio.kith.store.plan.ImportRequest;
import bio.kith.testing.Benchmarks;
import bio.kith.testing.Server;
import bio.kith.testing.Shared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Real files beyond the readers: through the identity resolver and into the graph. */
class RealFilesImportTest {
    private static final Progress QUIET = new Progress(() -> {}, step -> {});

    @Test
    void everySampleLoadsIntoOneDatabaseAndAgainWithoutChange() throws IOException {
        List<Path> files = filesIn("formats").stream()
                .filter(file -> contentOf(file) != Content.ONTOLOGY)
                .toList();
        try (Server server = new Server()) {
            for (Path file : files) {
                assertThat((Long) Benchmarks.load(server, contentOf(file).label(), file)
                                .get("loaded"))
                        .as("%s", file)
                        .isPositive();
            }
            for (Path file : files) {
                Map<String, Object> again =
                        Benchmarks.load(server, contentOf(file).label(), file);
                assertThat(again).as("%s", file).containsEntry("added", 0L).containsEntry("newProteins", 0L);
            }
            for (Path file : filesIn("formats")) {
                if (contentOf(file) == Content.ONTOLOGY) {
                    assertThat((Long) Benchmarks.load(server, "ontology", file).get("loaded"))
                            .as("%s", file)
                            .isPositive();
                }
            }
            assertThat(server.value("CALL kith.status() YIELD ready RETURN ready"))
                    .isEqualTo(true);
        }
    }

    @Test
    void everyGoReleaseAndSlimCanFollowTheOthers() throws IOException {
        assertThat(plan("go").summaries()).hasSize(6).allMatch(summary -> summary.loaded() > 100);
    }

    @Test
    void theYeastFilesAllDescribeTheSameProteins() throws IOException {
        ImportPlan plan = plan("yeast");
        List<String> ids = plan.proteins().nodes().stream()
                .filter(node -> node.labels().contains(Graph.PROTEIN)
                        && Long.valueOf(559292).equals(node.after().get(Graph.TAXON)))
                .map(node -> node.after().get(Graph.ID).toString())
                .toList();
        // The 2011 GAF adds some hundreds of tRNAs and other genes that have no ORF.
        assertThat(ids).doesNotHaveDuplicates().hasSizeBetween(6600, 7600);
        assertThat(ids).filteredOn(id -> id.matches("[OPQ]\\d\\w{3}\\d")).hasSizeLessThan(60);
    }

    @Test
    void theMouseGafGivesOneProteinAGene() throws IOException {
        long genes = Shared.rows(filesIn("mouse").get(0), 0).stream()
                .filter(row -> row.length > 11 && row[11].matches("protein|gene|gene_product|protein_coding_gene"))
                .map(row -> row[1])
                .distinct()
                .count();
        assertThat(plan("mouse").summaries().get(0).proteins()).isEqualTo(genes);
    }

    private static ImportPlan plan(String folder) throws IOException {
        return ImportPlan.forNewDatabase(
                filesIn(folder).stream()
                        .map(file ->
                                Batch.read(new ImportRequest(contentOf(file), Input.of(file), Config.DEFAULTS), QUIET))
                        .toList(),
                QUIET);
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Shared.data(folder))) {
            return files.sorted().toList();
        }
    }

    private static Content contentOf(Path file) {
        String name = file.getFileName().toString();
        return name.contains(".obo")
                ? Content.ONTOLOGY
                : name.matches(".*(\\.gaf|\\.gpa|gene2go).*")
                        ? Content.ANNOTATIONS
                        : name.matches(".*(\\.gpi|aliases|info).*")
                                ? Content.ALIASES
                                : name.matches(".*\\.fa(sta)?\\.gz") ? Content.SEQUENCES : Content.INTERACTIONS;
    }
}
