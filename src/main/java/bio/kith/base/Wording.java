package bio.kith.base;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Pieces of messages to the user. */
public final class Wording {
    private static final int LONGEST_QUOTE = 120;
    private static final int MOST_LISTED = 12;

    private Wording() {}

    /** The user's own text, shortened, and without control characters that a terminal would obey. */
    public static String quote(Object text) {
        return "'" + StringUtils.abbreviate(text.toString(), LONGEST_QUOTE).replaceAll("\\p{Cc}", " ") + "'";
    }

    public static String list(Collection<?> items) {
        return list(items, MOST_LISTED);
    }

    public static String list(Collection<?> items, int most) {
        String shown = items.stream().limit(most).map(Wording::quote).collect(Collectors.joining(", "));
        return items.size() > most ? shown + " and " + (items.size() - most) + " more" : shown;
    }

    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    /** A sentence with the choice that a mistyped word is nearest to or, if none is near, all of them. */
    public static String suggest(String typed, Collection<String> choices) {
        if (choices.isEmpty()) {
            return "There are none to choose from.";
        }
        return choices.stream()
                .filter(choice -> distance(typed, choice) <= Math.max(1, Math.min(3, typed.length() / 3)))
                .min(Comparator.comparingInt(choice -> distance(typed, choice)))
                .map(choice -> "Did you mean " + quote(choice) + "?")
                .orElseGet(() -> "Use one of " + list(choices, 40) + ".");
    }

    private static int distance(String typed, String choice) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(
                        StringUtils.left(typed, LONGEST_QUOTE).toLowerCase(Locale.ROOT),
                        choice.toLowerCase(Locale.ROOT));
    }
}
