package bio.kith.io.names;

import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.io.ProteinRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.model.Organism;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BareNamesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            YAL001c, 0, YAL001C, YAL001C,
            yal034w-a, 0, YAL034W-A, YAL034W-A,
            Q0045, 0, Q0045, Q0045,
            R0010W, 0, R0010W, R0010W,
            At1g03190, 0, AT1G03190, AT1G03190,
            SPAC6F12.13C, 0, SPAC6F12.13c, SPAC6F12.13c,
            511145.b0002, 83333, b0002, b0002,
            4932.YAL001C, 559292, YAL001C, YAL001C,
            6239.F53C11.8.1, 6239, F53C11.8.1, ,
            F53C11.8, 0, F53C11.8, ,
            P34111-2, 0, P34111, , P34111
            P34111-PRO_0000000001, 0, P34111, , P34111
            UniProtKB:P34111, 0, P34111, , P34111
            sp|P34111|TFC3_YEAST, 0, P34111, , P34111
            NKX2-1, 0, NKX2-1, ,
            MGI:MGI:88039, 0, MGI:88039, ,
            MGI:88039, 0, MGI:88039, ,
            7157, 0, 7157, ,
            """)
    void givesEachNameItsIdAndKind(String name, int taxon, String id, String locus, String accession) {
        ProteinRecord protein = BareNames.parse(name, Organism.UNKNOWN).as(Standing.MENTIONED);
        assertThat(protein.taxon()).isEqualTo(taxon);
        assertThat(protein.id()).isEqualTo(id);
        assertThat(protein.loci()).isEqualTo(locus == null ? List.of() : List.of(locus));
        assertThat(protein.accession()).isEqualTo(accession);
    }

    @Test
    void tellsDatesFromTheSymbolsTheyCameFrom() {
        assertThat(List.of("2-Sep", "01-Mar", "Sep-02", "2024-09-02", "9/2/2024", "2. Sep"))
                .allMatch(BareNames::isDate);
        assertThat(List.of("SEPT2", "MARCH1", "Oct4", "DEC1", "sep-1")).noneMatch(BareNames::isDate);
    }
}
