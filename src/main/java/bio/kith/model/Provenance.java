package bio.kith.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Where an annotation came from. A graph made by hand may give none of it. */
public record Provenance(
        @Nullable String evidence, Origin origin, @Nullable LocalDate date) {}
