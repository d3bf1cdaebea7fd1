package bio.kith.model;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A GO term or a category.
 *
 * @param root whether it is its namespace's root, which is an ancestor but never a label
 * @param slims the subsets and ontology sources that list it
 */
public record Term(String id, @Nullable String name, boolean root, Set<String> slims) {
    public static Term of(String id) {
        return new Term(id, null, Vocabularies.ofRoot(id).isPresent(), Set.of());
    }
}
