package bio.kith.io.names;

import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An annotation's qualifier cell.
 *
 * @param relation what the cell says besides NOT, as it is written
 */
public record Qualifier(boolean negative, @Nullable String relation) {
    public static final Qualifier NONE = new Qualifier(false, null);

    /** GAF joins the words with bars, in any order; gene2go joins them with a space. */
    public static Qualifier parse(String cell) {
        if (Values.isPlaceholder(cell)) {
            return NONE;
        }
        List<String> words = Cells.split(cell, "| ");
        boolean negative = words.removeIf("NOT"::equalsIgnoreCase);
        return new Qualifier(negative, words.isEmpty() ? null : String.join(cell.contains("|") ? "|" : " ", words));
    }
}
