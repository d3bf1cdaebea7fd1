package bio.kith.io.alias;

import bio.kith.io.MalformedRow;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.GoEntries;
import bio.kith.io.names.Naming;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;

/** GPI 1.1 to 2.0: the names of the gene products that a GPAD file annotates. */
public final class GpiReader {
    private static final int SYMBOL = 1;
    private static final int NAME = 2;
    private static final int SYNONYMS = 3;
    private static final int TYPE = 4;
    private static final int TAXON = 5;
    private static final int REFERENCES = 7;
    private static final int REFERENCES_IN_2 = 9;

    private final Reading reading;
    private final Proteins proteins;
    private final String namespace;

    private GpiReader(Reading reading) {
        this.reading = reading;
        proteins = new Proteins(reading);
        namespace = reading.head()
                .lineStarting("!namespace:")
                .map(line -> StringUtils.substringAfter(line, ':').strip())
                .orElse("");
    }

    public static boolean recognises(Head head) {
        return head.lineStarting("!gpi-version").isPresent()
                || isTaxon(head.firstRow().get(TAXON))
                || isTaxon(head.firstRow().get(TAXON + 1));
    }

    public static void read(Reading reading) throws IOException {
        reading.eachRow(new GpiReader(reading)::row);
    }

    /** Version 1.2 has the database in a first column, 1.1 in the header, and 2.0 joined to the id. */
    private void row(Cells whole) {
        whole.require(TAXON + 1, "GPI");
        boolean ownColumn = !isTaxon(whole.get(TAXON));
        Cells row = ownColumn ? new Cells(whole.values().subList(1, whole.size())) : whole;
        if (!isTaxon(row.get(TAXON))) {
            throw new MalformedRow("a GPI row has a taxon such as taxon:9606 in column 6 or 7");
        }
        boolean joined = !ownColumn && namespace.isEmpty() && row.get(0).contains(":");
        String database = ownColumn ? whole.get(0) : joined ? StringUtils.substringBefore(row.get(0), ':') : namespace;
        String id = joined ? StringUtils.substringAfter(row.get(0), ':') : row.get(0);
        if (!GoEntries.isProtein(database, row.get(TYPE))) {
            reading.tally().skip(Skips.NOT_A_PROTEIN);
            return;
        }
        Naming naming = GoEntries.of(database, id, Values.taxon(row.get(TAXON)), row.get(SYMBOL), row.list(SYNONYMS))
                .name(row.get(NAME));
        row.list(joined ? REFERENCES_IN_2 : REFERENCES)
                .forEach(reference -> naming.synonym(GoEntries.accession(reference)));
        boolean reviewed = row.values().stream().anyMatch(cell -> cell.contains("subset=Swiss-Prot"));
        Candidate protein = proteins.of(naming, reviewed ? Standing.REVIEWED : Standing.LISTED);
        if (proteins.admit(protein)) {
            reading.sink().alias(protein.handle(reading.sink()));
        }
    }

    private static boolean isTaxon(String cell) {
        return cell.startsWith("taxon:") || cell.startsWith("NCBITaxon:");
    }
}
