package bio.kith.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import bio.kith.base.KithException;
import bio.kith.io.Content;
import bio.kith.io.Loaded;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final String SCREEN =
            "Bait,Prey,log2FC,FDR\nP1,P2,3.5,0.01\nP1,P3,-1,0.05\nP1,P4,0.2,0.4\nP1,P5,1,NA\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "protein1,protein2,weight\nABC1,ABC2,0.9\nABC2,XYZ3,0.25\n",
                "protein1;protein2;weight\nABC1;ABC2;0,9\nABC2;XYZ3;0,25\n",
                "ABC1;ABC2;0,9\nABC2;XYZ3;0,25",
                "ABC1\tABC2\t0,9\nABC2\tXYZ3\t0,25\n",
                "ABC1,ABC2,\"0,9\"\nABC2,XYZ3,\"0,25\"\n",
                "ABC1   ABC2  0.9\n ABC2 XYZ3 .25\n",
                "0.9\tABC1\tABC2\n0.25\tABC2\tXYZ3\n",
                "\ufeffPROTEIN A,Protein B,SCORE\r\nABC1,ABC2,0.9\r\n,,\r\n\r\nABC2,XYZ3,0.25\r\n",
                "Table S1. Partners, by screen\n\nExported,2024-01-31\nWeight,Target,Source\n0.9,ABC2,ABC1\n0.25,XYZ3,ABC2\n",
                "Table S1\nABC1,ABC2,0.9\nABC2,XYZ3,0.25\n",
                "sep=;\nleft;right;weight\nABC1;ABC2;90%\nABC2;XYZ3;25%\n",
                "# made today\n# from to weight\nABC1 ABC2 0.9\n# a remark\nABC2 XYZ3 2.5e-1\n",
                "\"\",\"first\",\"second\",\"weight\"\n\"1\",\"ABC1\",\"ABC2\",0.9\n\"2\",\"ABC2\",\"XYZ3\",0.25\n",
                "node1, node2, weight\n\"ABC1\", \"ABC2\", 0.9,,\nABC2\u00a0, XYZ3, 0.25,,\n",
                "from,to,weight,note\nABC1,ABC2,0.9,\"two\nlines\"\nfrom,to,weight,note\nABC2,XYZ3,0.25,5\" plate\n",
                "protein1 protein2 combined_score\nABC1 ABC2 0.9\nABC2 XYZ3 0.25\n",
                "ABC1\tABC2\t900\nABC2\tXYZ3\t250\n"
            })
    void anyWayOfSavingGivesTheSamePairs(String table) {
        assertThat(read(table).edges()).containsExactly("ABC1 ABC2 0.9", "ABC2 XYZ3 0.25");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\tB\n",
                "A\tB\nC\tD\n",
                "a,b\nb,c\n",
                "gene1,gene2\ngene3,gene4\n",
                "P1\tP2\n",
                "TFC3\tVPS8\nYAL901C\tYAL902C\n",
                "1\t2\n2\t3\n3\t4\n"
            })
    void aFirstRowOfProteinsIsNoHeader(String table) {
        assertThat(read(table).rows()).isEqualTo(table.lines().count());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a,b\nYAL901C,YAL902C\n", "left,right\nYAL901C,YAL902C\n", "gene1,gene2\nYAL901C,YAL902C\n"})
    void aFirstRowOfWordsAboveIdsIsAHeader(String table) {
        assertThat(read(table).edges()).containsExactly("YAL901C YAL902C");
    }

    @Test
    void keysOverrideWhatIsDetected() {
        assertThat(read("one,two\nfoo,bar\n", "header", true).edges()).containsExactly("foo bar");
        assertThat(read("source,target\nfoo,bar\n", "header", false).edges())
                .containsExactly("source target", "foo bar");
        assertThat(read("P1;P2,P3\n", "delimiter", "comma").edges()).containsExactly("P1 P3");
        assertThat(read("x,y,z\nP1,P2,P3\n", "columns", Map.of("protein1", "Z", "protein2", 1))
                        .edges())
                .containsExactly("P3 P1");
    }

    @Test
    void anAmbiguousTableGetsAMessage() {
        assertRefused(
                "one,two,three\nYAL901C,YAL902C,YAL903C\n",
                "which column is protein1 and which protein2",
                "'one', 'two', 'three'");
        assertRefused("from,to,score,score\nP1,P2,1,0.5\n", "2 columns called 'score'");
        assertRefused("from,to,weight\nP1,P2,0,9\n", "line 2", "4 cells");
        assertRefused("P1\tP2\t900\nP1\tP3\t1.000\n", "line 2", "thousands separator");
        assertRefused("P1\t\t900\n", "the protein name is missing");
        assertRefused("from;to;weight\nP1;P2;900\nP1;P3;1.000\n", "line 3", "thousands separator");
        assertRefused("from,to,note\nP1,P2,\"open\nP1,P3,fine\n", "line 2", "a quote opens here");
        assertThatThrownBy(() -> read(SCREEN, "columns", Map.of("weight", "FRD")))
                .hasMessageContaining("has no column 'FRD'");
        assertThatThrownBy(() -> read(SCREEN, "columns", Map.of("wieght", "FDR")))
                .hasMessageContaining("Did you mean 'weight'?");
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, 1, 0.5, as written",
        "1, 800, 0.001, divided by 1000",
        "2, 8, 0.25, divided by 8",
        "500, 2000, 0.25, divided by 2000"
    })
    void oneRuleScalesEveryWeight(String first, String largest, String expected, String rule) {
        Loaded loaded = read("from,to,weight\nP1,P2," + first + "\nP1,P3," + largest + "\n");
        assertThat(loaded.edges().get(0)).isEqualTo("P1 P2 " + expected);
        assertThat(loaded.tally.notes()).anyMatch(note -> note.contains(rule));
    }

    @Test
    void minWeightWaitsForTheScale() {
        Loaded loaded = read("P1,P2,1\nP1,P3,700\nP1,P4,699\n", "minWeight", 0.7);
        assertThat(loaded.edges()).containsExactly("P1 P3 0.7");
        assertThat(loaded.tally.skipped()).containsExactly(entry("below minWeight", 2L));
        assertThat(read("P1,P2,80\n", "weightScale", 100).edges()).containsExactly("P1 P2 0.8");
    }

    @ParameterizedTest
    @CsvSource({"-0.5, negative", "high, not a number", "NaN, not a number", "1d, not a number"})
    void aBadWeightIsAnError(String weight, String reason) {
        assertRefused("from,to,weight\nP1,P2,0.5\nP1,P3," + weight + "\n", "line 3", reason);
        assertRefused("P1\tP2\t0.5\nP1\tP3\t" + weight + "\n", "line 2", reason);
    }

    @Test
    void statisticsAreNeverWeightsUnasked() {
        Loaded loaded = read(SCREEN);
        assertThat(loaded.edges()).containsExactly("P1 P2", "P1 P3", "P1 P4", "P1 P5");
        assertThat(loaded.tally.notes()).anyMatch(note -> note.contains("Not read: 'log2FC', 'FDR'"));
        assertThat(read("from,to,p-value\nP1,P2,0.01\n").edges()).containsExactly("P1 P2");
    }

    @Test
    void aColumnCanFilterRowsAndBeInverted() {
        Loaded loaded = read(SCREEN, "filter", "FDR <= 0.05", "columns", Map.of("weight", "FDR"), "invertWeight", true);
        assertThat(loaded.edges()).containsExactly("P1 P2 0.99", "P1 P3 0.95");
        assertThat(loaded.tally.skipped()).containsExactly(entry("filtered out", 2L));
        assertThat(read(SCREEN, "filter", List.of("log2fc>0", "Prey != P4")).edges())
                .containsExactly("P1 P2", "P1 P5");
        assertThatThrownBy(() -> read(SCREEN, "filter", "FDR < small")).hasMessageContaining("such as 'FDR <= 0.05'");
    }

    @Test
    void maxQuantGroupsGiveTheirLeadingProtein() {
        Loaded loaded = read("bait\tprey\nB1\tP1;P2\nB2\tCON__P3\nB2\tREV__P4;P5\nB2\t#N/A\n");
        assertThat(loaded.ids()).containsExactly("B1", "P1");
        assertThat(loaded.tally.skipped())
                .containsOnly(entry("contaminant or decoy", 2L), entry("no protein name", 1L));
    }

    @Test
    void aSymbolThatBecameADateIsReportedAndNotRepaired() {
        Loaded loaded = read("bait,prey\nTP53,MDM2\nTP53,2-Sep\n");
        assertThat(loaded.ids()).containsExactly("TP53", "MDM2", "2-Sep");
        assertThat(loaded.tally.warnings()).singleElement().asString().contains("Line 3", "'2-Sep'");
    }

    private static Loaded read(String table, Object... settings) {
        return Loaded.of(Content.INTERACTIONS, table, settings);
    }

    private static void assertRefused(String table, String... words) {
        assertThatThrownBy(() -> read(table)).isInstanceOf(KithException.class).hasMessageContainingAll(words);
    }
}
