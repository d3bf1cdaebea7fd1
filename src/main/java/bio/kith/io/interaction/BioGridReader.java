package bio.kith.io.interaction;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.Loci;
import bio.kith.io.names.Naming;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Interactions;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import bio.kith.model.Accessions;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** BioGRID's tab2 and tab3, which agree on their first 19 columns. Partner B's column follows partner A's. */
public final class BioGridReader {
    private static final int ENTREZ = 1;
    private static final int BIOGRID_ID = 3;
    private static final int SYSTEMATIC_NAME = 5;
    private static final int SYMBOL = 7;
    private static final int SYNONYMS = 9;
    private static final int SYSTEM = 11;
    private static final int KIND = 12;
    private static final int TAXON = 15;
    private static final int SCORE = 18;

    /** In tab3 only, where each partner has three columns of accessions. */
    private static final int SWISS_PROT = 23;

    private static final int TAB3_COLUMNS = 29;
    private static final String HEADER = "BioGRID Interaction ID";

    private final Proteins proteins;
    private final Interactions interactions;

    private BioGridReader(Reading reading) {
        proteins = new Proteins(reading);
        interactions = new Interactions(reading, proteins);
    }

    public static boolean recognises(Head head) {
        Cells row = head.firstRow();
        return head.lineStarting("#" + HEADER + "\tEntrez").isPresent()
                || head.first().startsWith(HEADER + "\tEntrez")
                || (row.size() > SCORE
                        && Values.isDigits(row.get(0))
                        && row.get(KIND).matches("physical|genetic"));
    }

    public static void read(Reading reading) throws IOException {
        reading.eachRow(new BioGridReader(reading)::row);
    }

    private void row(Cells row) {
        if (row.get(0).equals(HEADER)) {
            return;
        }
        row.require(SCORE + 1, "BioGRID");
        double score = row.optional(SCORE) == null ? Double.NaN : Values.number(row.get(SCORE), "score");
        List<String> kinds =
                row.optional(KIND) == null ? List.of() : List.of(row.get(KIND).toLowerCase(Locale.ROOT));
        if (interactions.admit(Double.NaN)) {
            interactions.add(
                    partner(row, 0),
                    partner(row, 1),
                    Double.NaN,
                    score,
                    kinds,
                    row.list(SYSTEM),
                    Interactions.NO_CHANNELS);
        }
    }

    private Candidate partner(Cells row, int side) {
        String spelling = String.join(
                "\t",
                row.get(ENTREZ + side),
                row.get(BIOGRID_ID + side),
                row.get(SYSTEMATIC_NAME + side),
                row.get(SYMBOL + side),
                row.get(TAXON + side));
        return proteins.remember(spelling, unused -> parse(row, side));
    }

    private Candidate parse(Cells row, int side) {
        int taxon = Values.taxon(row.get(TAXON + side));
        String systematic = row.optional(SYSTEMATIC_NAME + side);
        String locus = systematic == null || Loci.isVertebrate(taxon)
                ? null
                : Objects.requireNonNullElse(Loci.parse(systematic, taxon), systematic);
        String symbol = row.optional(SYMBOL + side);
        List<String> accessions = row.width() >= TAB3_COLUMNS || Accessions.parse(row.get(SWISS_PROT)) != null
                ? row.list(SWISS_PROT + 3 * side)
                : List.of();
        String gene = row.optional(ENTREZ + side);
        String id = gene != null ? gene : locus != null ? locus : accessions.size() == 1 ? accessions.get(0) : null;
        if (id == null) {
            if (symbol == null && systematic == null) {
                return Candidate.skipped(Skips.NO_NAME);
            }
            String own = row.optional(BIOGRID_ID + side);
            id = own != null ? "BioGRID:" + own : Objects.requireNonNullElse(symbol, systematic);
        }
        Naming naming = new Naming(taxon, id)
                .symbol(symbol)
                .synonyms(row.list(SYNONYMS + side))
                .synonyms(accessions);
        if (locus == null) {
            naming.synonym(systematic);
        } else {
            // NCBI prefixes the locus names of fly and worm, which their own databases do not.
            naming.loci(List.of(locus)).synonym(locus.replaceFirst("^(Dmel|CELE)_", ""));
        }
        if (accessions.size() == 1) {
            naming.accession(accessions.get(0));
        }
        return proteins.of(naming, Standing.LISTED);
    }
}
