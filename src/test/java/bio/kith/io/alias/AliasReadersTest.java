package bio.kith.io.alias;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import bio.kith.io.Content;
import bio.kith.io.Loaded;
import bio.kith.io.ProteinRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.Sample;
import java.util.List;
import org.junit.jupiter.api.Test;

class AliasReadersTest {
    @Test
    void stringsCrossReferencesAreOnlySynonyms() {
        Loaded loaded = Sample.STRING_ALIASES.load();
        assertThat(loaded.proteins)
                .containsExactly(new ProteinRecord(
                        559292,
                        "YAL901C",
                        List.of("YAL901C"),
                        null,
                        null,
                        null,
                        List.of("4932.YAL901C", "P99991", "850001", "YBR901C"),
                        Standing.LISTED));
        assertThat(loaded.tally.skipped()).containsExactly(entry("not a protein identifier", 3L));
    }

    @Test
    void stringsInfoGivesSymbolAndName() {
        assertThat(Sample.STRING_INFO.load().protein("ENSP1"))
                .extracting(ProteinRecord::symbol, ProteinRecord::name)
                .containsExactly("ABC1", "A kinase");
    }

    @Test
    void uniProtsMappingOnlyLinksNames() {
        assertThat(Sample.UNIPROT_MAPPING.load().proteins)
                .containsExactly(new ProteinRecord(
                        559292,
                        "P99991",
                        List.of("YAL901C"),
                        "P99991",
                        "ABC1",
                        null,
                        List.of("ABC1_YEAST", "NP_1.2", "NP_1"),
                        Standing.MAPPED));
        String selected =
                "P99991\tABC1_HUMAN\t11; 12\tNP_1.2" + "\t".repeat(9) + "9606" + "\t".repeat(8) + "ENSP1.4\t\n";
        assertThat(Loaded.of(Content.ALIASES, selected).proteins)
                .containsExactly(new ProteinRecord(
                        9606,
                        "P99991",
                        List.of(),
                        "P99991",
                        null,
                        null,
                        List.of("ABC1_HUMAN", "11", "12", "NP_1.2", "NP_1", "ENSP1.4", "ENSP1"),
                        Standing.MAPPED));
    }

    @Test
    void gpiOfEitherLayoutNamesWhatGpadAnnotates() {
        ProteinRecord expected = new ProteinRecord(
                10090, "MGI:1", List.of(), null, "Abc1", "first", List.of("Old1", "P99991"), Standing.LISTED);
        assertThat(Sample.GPI.load().proteins).containsExactly(expected);
        String second =
                "!gpi-version: 2.0\nMGI:MGI:1\tAbc1\tfirst\tOld1\tSO:0001217\tNCBITaxon:10090\t\t\t\tUniProtKB:P99991\t\n";
        assertThat(Loaded.of(Content.ALIASES, second).proteins).containsExactly(expected);
    }

    @Test
    void aTableGivesNamesButNotProse() {
        assertThat(Sample.ALIASES.load().protein("YAL901C"))
                .isEqualTo(new ProteinRecord(
                        0, "YAL901C", List.of("YAL901C"), null, "ABC1", null, List.of("S1"), Standing.LISTED));
    }

    @Test
    void aProteinsRowsMayBeAnywhereInATable() {
        Loaded loaded = Loaded.of(Content.ALIASES, "ABC1\tYAL901c\nABC2\tADE5,7\nABC1\tP99991\n");
        assertThat(loaded.rows()).isEqualTo(3);
        assertThat(loaded.protein("ABC1"))
                .extracting(ProteinRecord::loci, ProteinRecord::accession)
                .containsExactly(List.of("YAL901C"), "P99991");
        assertThat(loaded.protein("ABC2").synonyms()).containsExactly("ADE5,7");
    }

    @Test
    void aTableMayMapToBareGeneIds() {
        assertThat(Loaded.of(Content.ALIASES, "P99991\t7157\nP99992\t4193\n")
                        .protein("P99991")
                        .synonyms())
                .containsExactly("7157");
    }
}
