package bio.kith.io.sequence;

import bio.kith.io.Content;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.table.Role;
import bio.kith.io.table.Table;
import java.io.IOException;
import java.util.Objects;

/** A table of proteins and their sequences. */
public final class SequenceTable {
    private SequenceTable() {}

    public static void read(Reading reading) throws IOException {
        Table table = new Table(reading, Content.SEQUENCES);
        Proteins proteins = new Proteins(reading);
        Residues residues = new Residues(reading, proteins);
        table.eachRow(row -> residues.send(
                proteins.named(table.cell(row, Role.PROTEIN), table.taxon(row)),
                Objects.requireNonNullElse(table.optional(row, Role.SEQUENCE), "")));
    }
}
