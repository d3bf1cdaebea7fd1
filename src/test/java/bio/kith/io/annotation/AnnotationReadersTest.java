package bio.kith.io.annotation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import bio.kith.io.AnnotationRecord;
import bio.kith.io.Content;
import bio.kith.io.Format;
import bio.kith.io.Loaded;
import bio.kith.io.ProteinRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.Sample;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotationReadersTest {
    @Test
    void gafGivesTheStatementAndTheProteinsNames() {
        Loaded loaded = Sample.GAF.load();
        assertThat(loaded.labels.get(0).said())
                .isEqualTo(new AnnotationRecord(
                        "GO:1", "MF", null, false, "IDA", "enables", LocalDate.of(2020, 1, 31), "PMID:1"));
        assertThat(loaded.proteins)
                .containsExactly(
                        new ProteinRecord(
                                559292,
                                "S1",
                                List.of("YAL901C"),
                                "P99991",
                                "ABC1",
                                "First",
                                List.of("OLD1", "YAL902C"),
                                Standing.LISTED),
                        new ProteinRecord(
                                559292,
                                "P99992",
                                List.of("YBR901C", "YNL901W"),
                                "P99992",
                                "HIS1",
                                "Second",
                                List.of("HIS2"),
                                Standing.LISTED));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            NOT, true,
            NOT|enables, true, enables
            contributes_to|NOT, true, contributes_to
            '', false,
            CONTRIBUTES_TO, false, CONTRIBUTES_TO
            acts_upstream_of, false, acts_upstream_of
            notionally_helps, false, notionally_helps
            """)
    void onlyNotMakesANegative(String cell, boolean negative, String kept) {
        AnnotationRecord said = gaf(row("UniProtKB\tP99991", cell, "protein", "taxon:9606"))
                .labels
                .get(0)
                .said();
        assertThat(said.negative()).isEqualTo(negative);
        assertThat(said.qualifier()).isEqualTo(kept);
    }

    @ParameterizedTest
    @CsvSource({"protein_complex, 0", "tRNA, 0", "lnc_RNA, 0", "gene, 1", "gene_product, 1", "protein_coding_gene, 1"})
    void complexesAndRnasAreCounted(String type, int rows) {
        Loaded loaded = gaf(row("SGD\tS1", "", type, "taxon:4932"));
        assertThat(loaded.proteins).hasSize(rows);
        assertThat(loaded.tally.skipped().getOrDefault("not a protein", 0L)).isEqualTo(1 - rows);
    }

    @Test
    void gafOfFifteenColumnsNeedsNoVersionLineOrValidAspect() {
        Loaded loaded = gaf(row("WB\tWBGene1", "", "gene", "taxon:6239|taxon:287")
                .replace("\tP\t", "\tX\t")
                .replace("IDA", "ND"));
        assertThat(loaded.format).isEqualTo(Format.GAF);
        assertThat(loaded.protein("WBGene1").taxon()).isEqualTo(6239);
        assertThat(loaded.labels.get(0).said())
                .extracting(AnnotationRecord::vocabulary, AnnotationRecord::evidence)
                .containsExactly(null, "ND");
    }

    @Test
    void anIsoformIsItsProtein() {
        String row = row("UniProtKB\tP99991", "", "protein", "taxon:9606");
        assertThat(gaf(row + "\n" + row + "\t\tUniProtKB:P99991-2").statements())
                .containsExactly("P99991 GO:1", "P99991 GO:1");
    }

    @Test
    void aBareNumberOfAnotherDatabaseIsNoEntrezId() {
        assertThat(gaf(row("RGD\t2004", "", "gene", "taxon:10116")).ids()).containsExactly("RGD:2004");
    }

    @Test
    void gpadOfEitherVersionMapsEcoToGoCodes() {
        Loaded loaded = Sample.GPAD_1.load();
        assertThat(loaded.statements()).containsExactly("MGI:1 NOT GO:1", "P99991 GO:2");
        assertThat(loaded.labels).extracting(label -> label.said().evidence()).containsExactly("IDA", "IEA");
        assertThat(Sample.GPAD_2.load().labels).isEqualTo(loaded.labels);
    }

    @Test
    void anUnknownEcoClassIsKeptWithAWarning() {
        Loaded loaded = Loaded.of(Content.ANNOTATIONS, Sample.GPAD_1.text.replace("0000314", "0099999"));
        assertThat(loaded.labels.get(0).said().evidence()).isEqualTo("ECO:0099999");
        assertThat(loaded.tally.warnings()).singleElement().asString().contains("Line 2", "ECO:0099999");
    }

    @Test
    void taxonSelectsFromGene2go() {
        Loaded loaded = Sample.GENE2GO.load("taxon", "human");
        assertThat(loaded.labels)
                .containsExactly(new Loaded.Label(
                        "11",
                        new AnnotationRecord("GO:1", "MF", "binding", true, "IDA", "enables", null, "PMID:5|PMID:6")));
        assertThat(loaded.ids()).containsExactly("11");
        assertThat(loaded.tally.skipped()).containsExactly(entry("another organism", 1L));
    }

    @Test
    void gmtSetsAreCategoriesOrGoTerms() {
        Loaded loaded = Sample.GMT.load("vocabulary", "pathways");
        assertThat(loaded.statements())
                .containsExactly("HK1 GLYCOLYSIS", "PKM GLYCOLYSIS", "ENO1 GLYCOLYSIS", "MYC GO:0000002");
        assertThat(loaded.labels)
                .extracting(label -> label.said().vocabulary())
                .containsExactly("pathways", "pathways", "pathways", null);
    }

    @Test
    void computedTermsHaveEvidenceIea() {
        assertThat(Sample.EGGNOG.load().statements()).containsExactly("g1.t1 GO:1", "g1.t1 GO:2");
        assertThat(Sample.INTERPROSCAN.load().statements()).containsExactly("g1 GO:1", "g1 GO:2");
        for (Sample sample : List.of(Sample.EGGNOG, Sample.INTERPROSCAN)) {
            assertThat(sample.load().labels)
                    .allMatch(label -> label.said().evidence().equals("IEA"));
            assertThat(sample.load().tally.skipped()).containsOnlyKeys("no term");
        }
    }

    @Test
    void domainsComeFromEitherProgramOrATable() {
        Loaded scanned = Loaded.of(Content.DOMAINS, Sample.INTERPROSCAN.text);
        assertThat(scanned.others).containsExactly("g1 IPR1 Kinase domain", "g1 SM1 small");
        assertThat(scanned.tally.skipped()).containsExactly(entry("not a domain", 1L));
        assertThat(Loaded.of(Content.DOMAINS, Sample.EGGNOG.text).others).containsExactly("g1.t1 Pkinase", "g1.t1 SH2");
        assertThat(Sample.DOMAINS.load().others).containsExactly("P99991 PF1", "P99991 PF2", "P99992 PF1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "protein\tterm\nP1\tGO:1;GO:2\nP2\tGO:3\n",
                "P1\tGO:1|GO:2\nP2\tGO:3\n",
                "P1,GO:1;GO:2\nP2,GO:3\n",
                "P1\tGO:1, GO:2\nP2\tGO:3\n",
                "P1 GO:1 GO:2\nP2 GO:3\n",
                "P1\tGO:1\tGO:2\nP2\tGO:3\n",
                "GO:1\tP1\nGO:2\tP1\nGO:3\tP2\n",
                "P1\tGO:1\tIDA\nP1\tGO:2\tIMP\nP2\tGO:3\tIEA\n",
                "thing,what\nP1,\"GO:1,GO:2\"\nP2,go:3\n",
                "Gene\tTerm\tAccession no\nP1\tgrowth\tGO:1\nP1\tdeath\tGO:2\nP2\trest\tGO:3\n",
                "Entry\tGene Ontology (biological process)\tGene Ontology (molecular function)\nP1\tgrowth [GO:1]\tbinding [GO:2]\nP2\t\tx [GO:3]\n"
            })
    void aTableGivesOneLabelForEachTerm(String table) {
        assertThat(Loaded.of(Content.ANNOTATIONS, table).statements()).containsExactly("P1 GO:1", "P1 GO:2", "P2 GO:3");
    }

    @Test
    void keysFillWhatRowsLack() {
        Loaded loaded = Sample.LABELS.load("evidence", "iss", "taxon", 4932);
        assertThat(loaded.labels).extracting(label -> label.said().evidence()).containsExactly("IDA", "IDA", "ISS");
        assertThat(loaded.proteins)
                .allMatch(protein -> protein.taxon() == 559292 && protein.standing() == Standing.MENTIONED);
    }

    @Test
    void funCatLabelsKeepTheirZerosAndLoseTheArtificialRoot() {
        Loaded loaded = Loaded.of(Content.ANNOTATIONS, "orf\tfuncat\nP1\t00\nP1\t01.10, 02\nP2\t\n");
        assertThat(loaded.statements()).containsExactly("P1 01.10", "P1 02");
        assertThat(loaded.labels).allMatch(label -> label.said().vocabulary().equals("FunCat"));
        assertThat(loaded.tally.skipped()).containsOnly(entry("FunCat's artificial root", 1L), entry("no term", 1L));
        assertThat(Loaded.of(Content.ANNOTATIONS, "YAL901C\t01.10\nYAL902C\t02\n")
                        .statements())
                .containsExactly("YAL901C 01.10", "YAL902C 02");
    }

    @Test
    void aDamagedGoIdOrAnAmbiguousDateIsMalformed() {
        assertThatThrownBy(() -> Loaded.of(Content.ANNOTATIONS, "P1\tGO:1\nP2\t8150\nP3\tGO:2\n"))
                .hasMessageContaining("line 2: '8150' is not a GO id");
        String dated = "protein,term,date\nP1,GO:1,01/02/2024\n";
        assertThatThrownBy(() -> Loaded.of(Content.ANNOTATIONS, dated))
                .hasMessageContainingAll("'01/02/2024'", "columns: {date: 0}");
        assertThat(Loaded.of(Content.ANNOTATIONS, dated, "columns", Map.of("date", 0))
                        .statements())
                .containsExactly("P1 GO:1");
    }

    private static Loaded gaf(String rows) {
        return Loaded.of(Content.ANNOTATIONS, rows);
    }

    private static String row(String object, String qualifier, String type, String taxon) {
        return String.join(
                "\t",
                object,
                "abc1",
                qualifier,
                "GO:1",
                "PMID:1",
                "IDA",
                "",
                "P",
                "",
                "",
                type,
                taxon,
                "20200131",
                "X");
    }
}
