package bio.kith.io.reading;

import static bio.kith.base.Wording.quote;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.BareNames;
import bio.kith.io.names.Naming;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import bio.kith.model.Organism;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** The proteins that one file names. Each distinct spelling is parsed once. */
public final class Proteins {
    /** Bounds memory on a file of every species. A forgotten name is only parsed and sent again. */
    private static final int MOST_REMEMBERED = 500_000;

    private final Reading reading;
    private final int wantedTaxon;
    private final Map<String, Candidate> known = new HashMap<>();
    private boolean toldOfOtherTaxon;
    private boolean toldOfSpace;

    public Proteins(Reading reading) {
        this.reading = reading;
        this.wantedTaxon = reading.config().find(ReaderKeys.TAXON).orElse(Organism.UNKNOWN);
    }

    /** Applies the {@code taxon} key. */
    public Candidate of(Naming naming, Standing standing) {
        if (naming.taxon() == Organism.UNKNOWN) {
            naming.taxon(wantedTaxon);
        } else if (wantedTaxon != Organism.UNKNOWN && naming.taxon() != wantedTaxon) {
            if (!toldOfOtherTaxon) {
                toldOfOtherTaxon = true;
                reading.tally()
                        .note("Only taxon " + wantedTaxon + " is read. Line " + reading.line()
                                + " is the first of another, " + naming.taxon() + ".");
            }
            return Candidate.skipped(Skips.OTHER_ORGANISM);
        }
        return new Candidate(naming.as(standing), null);
    }

    /** @param spelling all the text that the parser reads */
    public Candidate remember(String spelling, Function<String, Candidate> parser) {
        Candidate candidate = known.get(spelling);
        if (candidate == null) {
            if (known.size() == MOST_REMEMBERED) {
                known.clear();
            }
            candidate = parser.apply(spelling);
            known.put(spelling, candidate);
        }
        return candidate;
    }

    /** The protein in a table cell. */
    public Candidate named(String cell) {
        return named(cell, Organism.UNKNOWN);
    }

    public Candidate named(String cell, int taxon) {
        return remember(taxon == Organism.UNKNOWN ? cell : taxon + "\t" + cell, unused -> mention(cell, taxon));
    }

    /** Whether a row with this protein loads. If not, the row is counted. */
    public boolean admit(Candidate protein) {
        return admit(protein, 1);
    }

    public boolean admit(Candidate protein, long rows) {
        String reason = protein.skipReason();
        if (reason != null) {
            reading.tally().skip(reason, rows);
        }
        return reason == null;
    }

    public void warnIfDate(String name) {
        if (BareNames.isDate(name)) {
            reading.tally()
                    .warn("Line " + reading.line() + ": " + quote(name) + " looks like a date that a spreadsheet"
                            + " made of a gene symbol. It is kept as written; correct it in the file.");
        }
    }

    /** MaxQuant writes a protein group with its leading protein first, and marks what is no true hit. */
    private Candidate mention(String cell, int taxon) {
        String name = Cells.trim(StringUtils.substringBefore(cell, ';'));
        if (!name.isEmpty() && Values.isPlaceholder(name)) {
            return Candidate.skipped(Skips.NO_NAME);
        }
        Values.identifier(name, "protein name");
        if (name.startsWith("CON__") || name.startsWith("REV__")) {
            return Candidate.skipped("contaminant or decoy");
        }
        if (cell.indexOf(';') >= 0) {
            reading.tally().note("A cell with several proteins, such as P1;P2, stands for its first.");
        }
        warnIfDate(name);
        if (name.contains(" ") && !toldOfSpace) {
            toldOfSpace = true;
            reading.tally()
                    .warn("Line " + reading.line() + ": the name " + quote(name)
                            + " holds a space, as no identifier does. Check the columns.");
        }
        return of(BareNames.parse(name, taxon), Standing.MENTIONED);
    }
}
