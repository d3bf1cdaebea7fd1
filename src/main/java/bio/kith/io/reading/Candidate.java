package bio.kith.io.reading;

import bio.kith.io.ProteinRecord;
import bio.kith.io.RecordSink;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A protein that a row names. The sink hears of it only once a row that names it loads. */
public final class Candidate {
    private final @Nullable ProteinRecord protein;
    private final @Nullable String skipReason;
    private boolean sent;
    private int handle;

    Candidate(@Nullable ProteinRecord protein, @Nullable String skipReason) {
        this.protein = protein;
        this.skipReason = skipReason;
    }

    /** A name whose rows are out of scope. */
    public static Candidate skipped(String reason) {
        return new Candidate(null, reason);
    }

    @Nullable
    String skipReason() {
        return skipReason;
    }

    /** Call this only after {@link Proteins#admit}. */
    public int handle(RecordSink sink) {
        if (!sent) {
            handle = sink.protein(Objects.requireNonNull(protein));
            sent = true;
        }
        return handle;
    }
}
