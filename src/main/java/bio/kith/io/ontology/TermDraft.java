package bio.kith.io.ontology;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A term while its stanza or node is being read. */
final class TermDraft {
    final long line;
    final List<String> isA = new ArrayList<>();
    final List<String> partOf = new ArrayList<>();
    final List<String> altIds = new ArrayList<>();
    final List<String> subsets = new ArrayList<>();
    String id = "";

    @Nullable
    String name;

    @Nullable
    String namespace;

    @Nullable
    String replacedBy;

    boolean obsolete;

    TermDraft(long line) {
        this.line = line;
    }

    /** Each of several replacements is true of whatever had the old term, so the first will do. */
    void replaceBy(String term) {
        if (replacedBy == null) {
            replacedBy = term;
        }
    }
}
