package bio.kith.evaluate.metric;

/** Quotients that are zero where there is nothing to divide by, so that no metric is NaN. */
final class Ratios {
    private Ratios() {}

    static double share(double part, double whole) {
        return whole > 0 ? part / whole : 0;
    }

    static double harmonic(double precision, double recall) {
        return share(2 * precision * recall, precision + recall);
    }
}
