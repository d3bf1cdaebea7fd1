package bio.kith.report;

import java.util.Locale;

/** Numbers as the page shows them. */
final class Figures {
    private Figures() {}

    static String decimal(Object number) {
        double value = ((Number) number).doubleValue();
        return String.format(Locale.ROOT, value >= 10 ? "%.1f" : "%.3f", value);
    }

    static String percent(Object share) {
        return String.format(Locale.ROOT, "%.0f%%", 100 * ((Number) share).doubleValue());
    }

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
