package bio.kith.io.sequence;

import bio.kith.io.Content;
import bio.kith.io.reading.Reading;
import bio.kith.io.table.NumberColumn;
import bio.kith.io.table.Role;
import bio.kith.io.table.Table;
import java.io.IOException;

/** A table of hits with a header. */
public final class HomologTable {
    private HomologTable() {}

    public static void read(Reading reading) throws IOException {
        Table table = new Table(reading, Content.HOMOLOGS);
        NumberColumn bitScores = table.numbers(table.columns().of(Role.BIT_SCORE), "bit score");
        NumberColumn evalues = table.numbers(table.columns().of(Role.EVALUE), "e-value");
        Hits hits = new Hits(reading);
        table.eachRow(row -> hits.add(
                table.cell(row, Role.QUERY),
                table.cell(row, Role.SUBJECT),
                bitScores.parse(table.cell(row, Role.BIT_SCORE)),
                evalues.parse(table.cell(row, Role.EVALUE))));
    }
}
