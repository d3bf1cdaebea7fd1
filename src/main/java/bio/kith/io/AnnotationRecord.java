package bio.kith.io;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A statement that a protein has a term or, if {@code negative}, that it does not. An id that starts with {@code GO:}
 * is a GO term; any other is a category.
 *
 * @param vocabulary for GO, the aspect if the file gives one, which the ontology overrides; for a category, the
 *     scheme if the user or the file names one
 * @param termName used only if no ontology defines the term
 */
public record AnnotationRecord(
        String term,
        @Nullable String vocabulary,
        @Nullable String termName,
        boolean negative,
        @Nullable String evidence,
        @Nullable String qualifier,
        @Nullable LocalDate date,
        @Nullable String reference) {

    /** A positive statement with no qualifier, date or reference. */
    public static AnnotationRecord label(
            String term, @Nullable String vocabulary, @Nullable String termName, @Nullable String evidence) {
        return new AnnotationRecord(term, vocabulary, termName, false, evidence, null, null, null);
    }
}
