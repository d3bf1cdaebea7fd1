package bio.kith.io.alias;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.BareNames;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import java.io.IOException;
import org.apache.commons.lang3.StringUtils;

/** STRING's protein.info: each protein's symbol and description. */
public final class StringInfoReader {
    private static final int SYMBOL = 1;
    private static final int ANNOTATION = 3;

    private StringInfoReader() {}

    public static boolean recognises(Head head) {
        return isHeader(Cells.ofTabs(head.first()));
    }

    public static void read(Reading reading) throws IOException {
        AliasRun run = new AliasRun(reading, Standing.LISTED);
        reading.eachRow(row -> {
            if (!isHeader(row)) {
                // The annotation is the protein's name, a semicolon, and a paragraph about it.
                String name = StringUtils.removeEnd(StringUtils.substringBefore(row.get(ANNOTATION), ';'), ".");
                run.about(row.require(ANNOTATION, "STRING info").get(0), BareNames::stringId)
                        .symbol(row.get(SYMBOL))
                        .name(name.equalsIgnoreCase("annotation not available") ? null : name);
                run.count();
            }
        });
        run.finish();
    }

    private static boolean isHeader(Cells row) {
        return row.get(SYMBOL).equals("preferred_name") && row.get(2).equals("protein_size");
    }
}
