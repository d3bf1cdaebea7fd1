package bio.kith.io.interaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import bio.kith.io.Content;
import bio.kith.io.InteractionRecord;
import bio.kith.io.Loaded;
import bio.kith.io.ProteinRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.Sample;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InteractionReadersTest {
    @Test
    void stringGivesBothDirectionsAndCutsIdsAtTheFirstDot() {
        Loaded loaded = Sample.STRING_LINKS.load();
        assertThat(loaded.edges()).containsExactly("F53C11.8.1 ZK1.2 0.9", "ZK1.2 F53C11.8.1 0.9");
        assertThat(loaded.proteins)
                .hasSize(2)
                .allMatch(protein -> protein.taxon() == 6239 && protein.standing() == Standing.LISTED);
        assertThat(loaded.pairs.get(0).said().kinds()).isEmpty();
    }

    @Test
    void stringKeepsChannelsAndFoldsTransferredScores() {
        List<Loaded.Pair> pairs = Sample.STRING_FULL.load().pairs;
        assertThat(pairs.get(0).said().channels()).containsExactly(0, 0, 0.1, 0.2, 0.6, 0.9, 0);
        assertThat(pairs.get(1).said().channels()[4]).isCloseTo(0.666, within(0.001));
    }

    @Test
    void onlyStringsPhysicalLinksArePhysical() {
        String physical = "protein1 protein2 experimental database textmining combined_score\n1.A 1.B 500 0 0 500\n";
        assertThat(Loaded.of(Content.INTERACTIONS, physical).pairs.get(0).said().kinds())
                .containsExactly("physical");
        assertThat(Sample.STRING_FULL.load().pairs.get(0).said().kinds()).isEmpty();
    }

    @Test
    void minWeightIsAFraction() {
        assertThatThrownBy(() -> Sample.STRING_FULL.load("minWeight", 700)).hasMessageContaining("Did you mean 0.7?");
        Loaded loaded = Sample.STRING_FULL.load("minWeight", 0.97);
        assertThat(loaded.ids()).containsExactly("YAL901C", "YAL902W-A");
        assertThat(loaded.tally.skipped()).containsExactly(entry("below minWeight", 1L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.A 1.B", "1.A 1.B 1001", "1.A 1.B -5", "1.A 1.B 5 5"})
    void aStringRowOfTheWrongShapeIsMalformed(String row) {
        assertThatThrownBy(() -> Loaded.of(Content.INTERACTIONS, Sample.STRING_LINKS.text + row))
                .hasMessageContaining("line 4");
    }

    @Test
    void bioGridReadsEveryRowAndNeverTakesAScoreAsAWeight() {
        Loaded loaded = Sample.BIOGRID.load();
        assertThat(loaded.edges()).containsExactly("11 22", "22 11", "11 33");
        assertThat(loaded.pairs)
                .extracting(pair -> pair.said().score() + " " + pair.said().kinds()
                        + pair.said().systems())
                .containsExactly(
                        "NaN [physical][Two-hybrid]",
                        "41.0 [physical][Affinity Capture-MS]",
                        "-3.2 [genetic][Synthetic Lethality]");
        assertThat(loaded.tally.skipped()).containsExactly(entry("no protein name", 1L));
    }

    @Test
    void bioGridKeepsSpeciesApartAndTakesNoCloneNameForALocus() {
        Loaded loaded = Sample.BIOGRID.load();
        assertThat(loaded.protein("22"))
                .isEqualTo(new ProteinRecord(
                        559292,
                        "22",
                        List.of("YAL902C"),
                        null,
                        "beta'COP",
                        null,
                        List.of("OLD\"2", "OLD3"),
                        Standing.LISTED));
        assertThat(loaded.protein("33"))
                .isEqualTo(new ProteinRecord(
                        9606, "33", List.of(), null, "SEC1", null, List.of("RP11-1.1"), Standing.LISTED));
        assertThat(Sample.BIOGRID.load("taxon", "yeast").ids()).containsExactly("11", "22");
    }

    @Test
    void mitabJoinsIsoformsAndCountsChemicalsAndNegatives() {
        Loaded loaded = Sample.MITAB.load();
        assertThat(loaded.edges()).containsExactly("P99991 P99992 0.56");
        assertThat(loaded.pairs.get(0).said())
                .extracting(InteractionRecord::score, InteractionRecord::kinds, InteractionRecord::systems)
                .containsExactly(7.0, List.of("physical", "physical association"), List.of("two hybrid"));
        assertThat(loaded.protein("P99991"))
                .isEqualTo(new ProteinRecord(
                        559292, "P99991", List.of("YAL901C"), "P99991", "ABC1", null, List.of(), Standing.LISTED));
        assertThat(loaded.ids()).hasSize(2);
        assertThat(loaded.tally.skipped()).containsOnly(entry("not a protein", 1L), entry("negative result", 1L));
    }

    @Test
    void sifGivesAPairForEachPartner() {
        Loaded loaded = Sample.SIF.load();
        assertThat(loaded.edges()).containsExactly("A B", "A C", "B C");
        assertThat(loaded.pairs)
                .extracting(pair -> pair.said().kinds().toString())
                .containsExactly("[physical, pp]", "[physical, pp]", "[pd]");
        assertThat(loaded.tally.skipped()).containsExactly(entry("no partner", 1L));
        assertThat(Loaded.of(Content.INTERACTIONS, "A likes B\nB likes C\n").edges())
                .containsExactly("A B", "B C");
    }

    @Test
    void aTablesTypeIsSelectableAsKindAndAsSystem() {
        String table =
                "a\tb\tinteraction_type\nP1\tP2\tdirect_interaction\nP1\tP3\tsynthetic_genetic_interaction\nP2\tP3\t\n";
        assertThat(Loaded.of(Content.INTERACTIONS, table, "kind", "physical").pairs)
                .extracting(pair -> pair.said().kinds() + " " + pair.said().systems())
                .containsExactly(
                        "[physical, direct_interaction] [direct_interaction]",
                        "[genetic, synthetic_genetic_interaction] [synthetic_genetic_interaction]",
                        "[physical] []");
        assertThat(Sample.PAIRS.load("system", "AP-MS").pairs.get(0).said().systems())
                .containsExactly("AP-MS");
    }
}
