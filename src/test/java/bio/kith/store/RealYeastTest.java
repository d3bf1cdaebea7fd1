package bio.kith.store;

import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.testing.Benchmarks;
import bio.kith.testing.Samples;
import bio.kith.testing.Server;
import bio.kith.testing.Shared;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Files as their makers publish them, with no mapping file of ours. */
class RealYeastTest {
    private record File(String content, Path path) {
        static File of(String content, String name) {
            return new File(content, Shared.data(name));
        }
    }

    @Test
    void theRawFilesOf2011HoldTheBenchmark() {
        List<String[]> pairs = Shared.rows(Shared.data("benchmarks/yeast-2011/interactions.tsv.gz"), 1);
        try (Server server = new Server()) {
            Benchmarks.load(server, "ontology", Shared.data("go/gene_ontology.2012-01-04.obo.gz"));
            Benchmarks.load(server, "annotations", Shared.data("yeast/gene_association.sgd.2011-12-24.gaf.gz"));
            Benchmarks.load(server, "interactions", Shared.data("yeast/biogrid-3.1.72.yeast.all.pairs.tsv.gz"));

            Set<Object> labelled = new HashSet<>(server.column("""
                    MATCH (p:Protein)-[a:ANNOTATED_WITH]->(t:GOTerm {vocabulary: 'BP'})
                    WHERE a.evidence <> 'ND' AND t.id <> 'GO:0008150' RETURN DISTINCT p.id"""));
            Set<Object> links = new HashSet<>();
            Set<String> proteins = new HashSet<>();
            for (Object link : Samples.links(server, "INTERACTS")) {
                List<String> ends = List.of(link.toString().split(" "));
                if (labelled.containsAll(ends)) {
                    links.add(Set.copyOf(ends));
                    proteins.addAll(ends);
                }
            }
            assertThat(pairs).hasSize(149_212).allMatch(pair -> links.contains(Set.of(pair[0], pair[1])));
            assertThat(proteins.size()).isBetween(4885, (int) (4885 * 1.04));

            List<Map<String, Object>> rows = server.rows("CALL predict.cia()");
            assertThat(rows.stream().map(row -> row.get("protein")).distinct().count())
                    .isGreaterThan(800);
            assertThat(rows).allMatch(row -> row.get("name") != null && !labelled.contains(row.get("protein")));
        }
    }

    @Test
    void uniProtStringAndGoMeetInAnyOrder() {
        List<File> files = List.of(
                File.of("ontology", "go/go-basic.2019-10-07.obo.gz"),
                File.of("annotations", "yeast/goa_yeast.2019-10-15.gaf.gz"),
                File.of("interactions", "yeast/4932.protein.physical.links.v12.0.txt.gz"),
                File.of("aliases", "yeast/4932.protein.aliases.v12.0.txt.gz"),
                File.of("sequences", "yeast/uniprotkb_proteome_UP000002311_2023_11_30.fasta.gz"));
        List<Object> first = outcome(files, 0, 1, 2, 3, 4);
        assertThat(outcome(files, 4, 3, 2, 1, 0).equals(first))
                .as("the same proteins and predictions")
                .isTrue();
    }

    private static List<Object> outcome(List<File> files, int... order) {
        try (Server server = new Server()) {
            for (int i : order) {
                Benchmarks.load(server, files.get(i).content, files.get(i).path);
            }
            assertThat((Double) server.value("""
                    MATCH (p:Protein) WHERE (p)-[:INTERACTS]-()
                    RETURN avg(CASE WHEN p.sequence IS NOT NULL AND EXISTS { (p)-[:ANNOTATED_WITH]->() } THEN 1.0 ELSE 0.0 END)""")).isGreaterThanOrEqualTo(0.95);
            assertThat(server.value("MATCH ()-[r:INTERACTS]->() RETURN count(r)"))
                    .isEqualTo(352_606L / 2);
            List<Object> outcome = new ArrayList<>(
                    server.column("MATCH (p:Protein) RETURN [p.id, p.symbol, p.sequence] ORDER BY p.id"));
            outcome.addAll(server.rows("CALL predict.cia({targets: 'all'})"));
            return outcome;
        }
    }
}
