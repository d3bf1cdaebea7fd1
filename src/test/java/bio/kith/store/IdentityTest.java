package bio.kith.store;

import static bio.kith.testing.Samples.gaf;
import static bio.kith.testing.Samples.gafFile;
import static bio.kith.testing.Samples.links;
import static bio.kith.testing.Samples.proteins;
import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.testing.Samples;
import bio.kith.testing.Server;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sources that name one protein differently meet on one node, in whatever order they come. */
class IdentityTest {
    private static final String ALIASES = "#string_protein_id\talias\tsource\n";
    private static final String LINKS = "protein1 protein2 combined_score\n";

    @AutoClose
    private static final Server server = new Server();

    private record File(String content, String name, String text) {}

    @BeforeEach
    void clear() {
        server.clear();
    }

    @Test
    void everyKindOfNameMeetsOnTheLocus() {
        inManyOrders(
                new File(
                        "annotations",
                        "sgd.gaf",
                        gafFile(gaf("SGD", "S000000001", "TFC3", "YAL001C|TSV115", "GO:0000001", 4932))),
                new File("interactions", "links.txt", LINKS + "4932.YAL001C 4932.YAL002W 900\n"),
                new File(
                        "interactions",
                        "lab.csv",
                        "protein1,protein2\nYAL001c,X1\nTFC3,X2\nP34111,X3\nS000000001,X4\n"),
                new File("aliases", "aliases.txt", ALIASES + "4932.YAL001C\tP34111\tUniProt_AC\n"),
                new File("sequences", "uniprot.fasta", ">sp|P34111|TFC3_YEAST Subunit OX=559292\nMVLT\n"));
        assertThat(links(server, "INTERACTS"))
                .containsExactly("X1 YAL001C", "X2 YAL001C", "X3 YAL001C", "X4 YAL001C", "YAL001C YAL002W");
        Map<String, Object> protein = server.rows(
                        "MATCH (p:Protein {id: 'YAL001C'}) RETURN p.symbol AS symbol, p.taxon AS taxon,"
                                + " p.sequence AS sequence, [a IN p.aliases | a] AS aliases")
                .get(0);
        assertThat(protein)
                .containsEntry("symbol", "TFC3")
                .containsEntry("taxon", 559292L)
                .containsEntry("sequence", "MVLT");
        assertThat(protein.get("aliases").toString()).contains("P34111", "S000000001", "TSV115", "4932.YAL001C");
    }

    @Test
    void aLocusNameOutranksACrossReferenceAndASharedAccessionServesBothLoci() {
        inManyOrders(
                new File(
                        "annotations",
                        "goa.gaf",
                        gafFile(
                                gaf("UniProtKB", "P0CX82", "RPL19A", "YBR084C-A", "GO:0000001", 559292),
                                gaf("UniProtKB", "P02309", "HHF1", "YBR009C|HHF2|YNL030W", "GO:0000002", 559292))),
                new File("aliases", "aliases.txt", ALIASES + "4932.YBL027W\tP0CX82\tUniProt_AC\n"),
                new File("interactions", "lab.csv", "protein1,protein2\nP0CX82,X1\n"),
                new File(
                        "sequences",
                        "uniprot.fasta",
                        ">sp|P0CX82|RL19A_YEAST L19 OX=559292\nMANL\n>sp|P02309|H4_YEAST H4 OX=559292\nMSGR\n"));
        assertThat(server.column("MATCH (p:Protein) RETURN p.id + ' ' + coalesce(p.sequence, '-') AS row ORDER BY row"))
                .containsExactly("X1 -", "YBL027W -", "YBR009C MSGR", "YBR084C-A MANL", "YNL030W MSGR");
        assertThat(links(server, "ANNOTATED_WITH"))
                .containsExactly("YBR009C GO:0000002", "YBR084C-A GO:0000001", "YNL030W GO:0000002");
        assertThat(links(server, "INTERACTS")).containsExactly("X1 YBR084C-A");
    }

    @Test
    void withNoLocusTheIdIsTheAccession() {
        inManyOrders(
                new File("interactions", "links.txt", LINKS + "9606.ENSP01 9606.ENSP02 900\n"),
                new File(
                        "aliases",
                        "aliases.txt",
                        ALIASES + "9606.ENSP01\tP04637\tUniProt_AC\n9606.ENSP01\tQ15086\tUniProt_AC\n"
                                + "9606.ENSP01\t7157\tEnsembl_HGNC_entrez_id\n"),
                new File("annotations", "goa.gaf", gafFile(gaf("UniProtKB", "P04637", "TP53", "", "GO:0000001", 9606))),
                new File("annotations", "gene2go", """
#tax_id\tGeneID\tGO_ID\tEvidence\tQualifier\tGO_term\tPubMed\tCategory
9606\t7157\tGO:0000002\tIDA\t-\tx\t-\tProcess
"""));
        assertThat(proteins(server)).containsExactly("ENSP02", "P04637");
        assertThat(links(server, "ANNOTATED_WITH")).containsExactly("P04637 GO:0000001", "P04637 GO:0000002");
    }

    @Test
    void aSymbolBeatsASynonymAndRecordsOfOneSourceNeverMerge() {
        inManyOrders(
                new File(
                        "annotations",
                        "a.gaf",
                        gafFile(
                                gaf("MGI", "MGI:1", "Abc", "Old|Xyz", "GO:0000001", 10090),
                                gaf("MGI", "MGI:2", "Def", "Abc|Old", "GO:0000002", 10090))),
                new File("annotations", "b.gaf", gafFile(gaf("UniProtKB", "Q00003", "Xyz", "", "GO:0000003", 10090))),
                new File("interactions", "lab.csv", "protein1,protein2\nAbc,X1\nOld,X2\n"),
                new File("interactions", "more.csv", "protein1,protein2\nXyz,X3\n"));
        assertThat(links(server, "INTERACTS")).containsExactly("MGI:1 X1", "Old X2", "Q00003 X3");
        assertThat(load(new File("interactions", "again.csv", "protein1,protein2\nOld,X2\n"))
                        .get("warnings")
                        .toString())
                .contains("ambiguous", "'Old'");
    }

    @Test
    void organismsNeverMergeAndANameWithNoTaxonFitsOnlyOne() {
        inManyOrders(
                new File(
                        "annotations",
                        "human.gaf",
                        gafFile(
                                gaf("UniProtKB", "P00001", "ACT1", "", "GO:0000001", 9606),
                                gaf("UniProtKB", "P00002", "ONLY1", "", "GO:0000001", 9606))),
                new File(
                        "annotations",
                        "yeast.gaf",
                        gafFile(gaf("SGD", "S01", "ACT1", "YFL039C", "GO:0000001", 559292))),
                new File("interactions", "lab.csv", "protein1,protein2\nACT1,ONLY1\n"));
        assertThat(proteins(server)).containsExactly("ACT1", "P00001", "P00002", "YFL039C");
    }

    @Test
    void theTwoTaxaOfEColiAreOneAndOneNameInTwoOrganismsIsTwoProteins() {
        inManyOrders(
                new File("interactions", "links.txt", LINKS + "511145.b0002 511145.b0003 900\n9606.g1 10090.g1 500\n"),
                new File(
                        "annotations",
                        "ecoli.gaf",
                        gafFile(gaf("UniProtKB", "P00561", "thrA", "b0002", "GO:0000001", 83333))));
        assertThat(proteins(server)).containsExactly("10090.g1", "9606.g1", "b0002", "b0003");
    }

    @Test
    void swissProtsSequenceWinsAndTheDisagreementIsCounted() {
        File other = new File("sequences", "mine.fasta", ">P00001\nMKKKKKK\n");
        inManyOrders(new File("sequences", "uniprot.fasta", ">sp|P00001|X_HUMAN X OX=9606\nmkUX*\n"), other);
        assertThat(server.value("MATCH (p:Protein) RETURN p.sequence")).isEqualTo("MKUX");
        assertThat(load(other).get("notes").toString()).contains("disagree on the sequence of 1 protein");
    }

    @Test
    void aMergeKeepsWhatTheUserMadeByHand() {
        server.rows("""
                CREATE (a:Protein:Favourite {id: 'TFC3', freezer: 7})-[:INTERACTS]->(b:Protein {id: 'mine'}), (a)<-[:ABOUT]-(:Note {id: 'n'}),
                  (c:Protein {id: 'YAL001C', sequence: 'MV'})-[:INTERACTS]->(:Protein {id: 'p'}), (c)-[:INTERACTS]->(:Protein {id: 'q'}),
                  (c)-[:INTERACTS]->(:Protein {id: 'r'})""");
        load(new File(
                "annotations", "sgd.gaf", gafFile(gaf("SGD", "S000000001", "TFC3", "YAL001C", "GO:0000001", 4932))));
        assertThat(proteins(server)).containsExactly("YAL001C", "mine", "p", "q", "r");
        assertThat(links(server, "ABOUT")).containsExactly("n YAL001C");
        assertThat(links(server, "INTERACTS")).contains("YAL001C mine").hasSize(4);
        assertThat(server.value("MATCH (p:Favourite) RETURN [p.id, p.freezer, p.sequence]"))
                .isEqualTo(List.of("YAL001C", 7L, "MV"));
    }

    @Test
    void aLaterImportNeitherUndoesAnEditNorBringsBackADeletedProtein() {
        load(new File(
                "annotations",
                "sgd.gaf",
                gafFile(
                        gaf("SGD", "S01", "TFC3", "YAL001C", "GO:0000001", 4932),
                        gaf("SGD", "S02", "VPS8", "YAL002W", "GO:0000001", 4932))));
        server.rows(
                "MATCH (p:Protein {id: 'YAL001C'}), (q:Protein {id: 'YAL002W'}) SET p.symbol = 'mine' DETACH DELETE q");
        load(new File("interactions", "lab.csv", "protein1,protein2\nTFC3,X1\n"));
        assertThat(server.column("MATCH (p:Protein) RETURN coalesce(p.symbol, p.id) ORDER BY p.id"))
                .containsExactly("X1", "mine");
    }

    @Test
    void identifiersThatDoNotMeetAreReportedWithExamples() {
        load(new File("interactions", "lab.csv", "protein1,protein2\nENSP01,ENSP02\n"));
        Map<String, Object> summary = load(new File("annotations", "go.csv", "protein,term\nP00001,GO:0000001\n"));
        assertThat(summary).containsEntry("labelledShare", 0.0);
        assertThat(summary.get("warnings").toString()).contains("do not match", "ENSP01", "P00001");
        assertThat(server.value("CALL kith.status() YIELD message RETURN message")
                        .toString())
                .contains("do not match");
    }

    /** Random files over a small pool of clashing names, so that later files keep moving earlier files' rows. */
    @Test
    void randomFilesGiveOneGraphInAnyOrder() {
        Random random = new Random(11);
        for (int trial = 0; trial < 6; trial++) {
            StringBuilder sgd = new StringBuilder();
            StringBuilder goa = new StringBuilder();
            StringBuilder aliases = new StringBuilder(ALIASES);
            StringBuilder labels = new StringBuilder("protein,term\n");
            for (int gene = 0; gene < 6; gene++) {
                String locus = "YAL00" + gene + "C";
                sgd.append(
                        gaf("SGD", "S0" + gene, "GEN" + gene, locus + "|GEN" + random.nextInt(9), "GO:0000001", 4932));
                goa.append(gaf(
                        "UniProtKB",
                        "P0000" + gene,
                        "GEN" + random.nextInt(9),
                        random.nextBoolean() ? "YAL00" + random.nextInt(8) + "C" : "",
                        "GO:0000002",
                        559292));
                aliases.append("4932.")
                        .append(locus)
                        .append("\tP0000")
                        .append(random.nextInt(8))
                        .append("\tUniProt_AC\n");
                labels.append(random.nextBoolean() ? "GEN" : "P0000")
                        .append(random.nextInt(9))
                        .append(",GO:000001")
                        .append(gene)
                        .append('\n');
            }
            inOrders(
                    4,
                    new File("annotations", "sgd.gaf", gafFile(sgd.toString())),
                    new File("annotations", "goa.gaf", gafFile(goa.toString())),
                    new File("aliases", "aliases.txt", aliases.toString()),
                    new File("annotations", "labels.csv", labels.toString()),
                    new File(
                            "interactions",
                            "lab.csv",
                            labels.toString()
                                    .replace("protein,term", "protein1,protein2")
                                    .replace("GO:000001", "GEN")));
        }
    }

    private static void inManyOrders(File... files) {
        inOrders(8, files);
    }

    /** Imports in the given order, its reverse and some others, and requires the same graph of each. */
    private static void inOrders(int orders, File... files) {
        List<File> order = new ArrayList<>(List.of(files));
        Random random = new Random(5);
        List<Object> first = null;
        for (int i = 0; i < orders; i++) {
            server.clear();
            order.forEach(IdentityTest::load);
            List<Object> graph =
                    new ArrayList<>(server.column("MATCH (p:Protein) RETURN properties(p) ORDER BY p.id").stream()
                            .map(Samples::text)
                            .toList());
            graph.addAll(links(server, "INTERACTS"));
            graph.addAll(links(server, "ANNOTATED_WITH"));
            first = first == null ? graph : first;
            assertThat(graph).as("%s", order.stream().map(File::name).toList()).containsExactlyElementsOf(first);
            if (i == 0) {
                Collections.reverse(order);
            } else {
                Collections.shuffle(order, random);
            }
        }
    }

    private static Map<String, Object> load(File file) {
        return server.rows(
                        "CALL kith.import." + file.content + "($file)",
                        Map.of("file", server.write(file.name, file.text)))
                .get(0);
    }
}
