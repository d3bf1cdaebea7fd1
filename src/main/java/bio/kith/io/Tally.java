package bio.kith.io;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What one file's import left out or decided, so that nothing is dropped or guessed silently. */
public final class Tally {
    private static final int MOST_MESSAGES = 20;

    private final Map<String, Long> skipped = new TreeMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** Counts a row that is not loaded. The reason is a short fixed phrase, such as {@code not a protein}. */
    public void skip(String reason) {
        skip(reason, 1);
    }

    public void skip(String reason, long rows) {
        if (rows > 0) {
            skipped.merge(reason, rows, Long::sum);
        }
    }

    /** Something that the user should look at. Only the first few are kept. */
    public void warn(String warning) {
        if (warnings.size() < MOST_MESSAGES) {
            warnings.add(warning);
        }
    }

    /** A decision about how the file was read, such as its columns or the scale of its weights. */
    public void note(String note) {
        notes.add(note);
    }

    public Map<String, Long> skipped() {
        return Collections.unmodifiableMap(skipped);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }
}
