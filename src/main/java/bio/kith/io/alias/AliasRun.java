package bio.kith.io.alias;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.Naming;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the consecutive rows of one protein into one record, so that a file of any size streams. */
final class AliasRun {
    private final Reading reading;
    private final Proteins proteins;
    private final Standing standing;
    private String key = "";
    private @Nullable Naming naming;
    private int rows;

    AliasRun(Reading reading, Standing standing) {
        this.reading = reading;
        this.standing = standing;
        proteins = new Proteins(reading);
    }

    /** The names so far of the protein that a row is about. */
    Naming about(String protein, Function<String, Naming> parser) {
        if (naming == null || !protein.equals(key)) {
            finish();
            naming = parser.apply(protein);
            key = protein;
        }
        return naming;
    }

    /** The current row has added to its protein. */
    void count() {
        rows++;
    }

    void finish() {
        Naming finished = naming;
        int loaded = rows;
        naming = null;
        rows = 0;
        if (finished != null && loaded > 0) {
            reading.load(reading.line(), key, () -> {
                Candidate protein = proteins.of(finished, standing);
                if (proteins.admit(protein, loaded)) {
                    for (int i = 0; i < loaded; i++) {
                        reading.sink().alias(protein.handle(reading.sink()));
                    }
                }
            });
        }
    }
}
