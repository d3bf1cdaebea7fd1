package bio.kith.model;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The import that a row came from. A row made by hand has neither part. */
public record Origin(@Nullable String source, @Nullable String release) {
    /** Whether a user's name for it fits: the source, the release, or {@code source@release}. */
    public boolean isNamed(String name) {
        return name.equals(source) || name.equals(release) || (release != null && name.equals(source + "@" + release));
    }

    public boolean isAmong(List<String> names) {
        return names.isEmpty() || names.stream().anyMatch(this::isNamed);
    }

    /** A misspelt source would silently select nothing, so it is an error. */
    public static void requireKnown(String key, Collection<String> names, Collection<Origin> present) {
        for (String name : names) {
            if (present.stream().noneMatch(origin -> origin.isNamed(name))) {
                List<String> choices = present.stream()
                        .flatMap(origin -> Stream.of(origin.source, origin.release))
                        .filter(Objects::nonNull)
                        .distinct()
                        .sorted()
                        .toList();
                throw new KithException("'" + key + "' names " + quote(name) + ", which is no source or release here. "
                        + Wording.suggest(name, choices));
            }
        }
    }
}
