package bio.kith.io;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One term of an ontology file or one category of a scheme. An id that starts with {@code GO:} is a GO term.
 *
 * @param vocabulary BP, MF or CC for GO, if the file says; otherwise the namespace or the scheme's name
 * @param isA parents, which need not be in the file
 * @param rooted whether it comes from an ontology, where a namespace's only parentless term is a root and no label;
 *     a category scheme has no root
 */
public record TermRecord(
        String id,
        @Nullable String name,
        @Nullable String vocabulary,
        List<String> isA,
        List<String> partOf,
        List<String> altIds,
        List<String> subsets,
        boolean obsolete,
        @Nullable String replacedBy,
        boolean rooted) {

    /** A category of a scheme. */
    public static TermRecord category(
            String id, @Nullable String name, @Nullable String vocabulary, List<String> parents) {
        return new TermRecord(id, name, vocabulary, parents, List.of(), List.of(), List.of(), false, null, false);
    }
}
