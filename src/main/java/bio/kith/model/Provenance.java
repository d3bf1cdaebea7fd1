package bio.kith.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Where an annotation came from. A graph made by hand may give none of it. */
public record Provenance(
        @Nullable String evidence,
        @Nullable String source,
        @Nullable String release,
        @Nullable LocalDate date) {

    /** Whether a user's name for it fits: the source, the release, or {@code source@release}. */
    public boolean isFrom(String name) {
        return name.equals(source) || name.equals(release) || name.equals(source + "@" + release);
    }
}
