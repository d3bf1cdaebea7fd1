package bio.kith.model;

import java.util.List;

/** STRING's evidence channels, and its rule for combining their scores. */
public final class StringChannels {
    /** Each is also the name of the relationship property that holds its score. */
    public static final List<String> NAMES =
            List.of("neighborhood", "fusion", "cooccurrence", "coexpression", "experimental", "database", "textmining");

    /** The chance that two random proteins are associated, which every channel's score already includes. */
    private static final double PRIOR = 0.041;

    private StringChannels() {}

    /** The channel that a column stands for; STRING's own files spell two of them in two ways. */
    public static String canonical(String column) {
        return switch (column) {
            case "cooccurence" -> "cooccurrence";
            case "experiments" -> "experimental";
            default -> column;
        };
    }

    /** Noisy-OR with the prior counted once. A score of 0 is no evidence. */
    public static double combine(double a, double b) {
        if (a <= PRIOR || b <= PRIOR) {
            return Math.max(a, b);
        }
        return 1 - (1 - a) * (1 - b) / (1 - PRIOR);
    }
}
