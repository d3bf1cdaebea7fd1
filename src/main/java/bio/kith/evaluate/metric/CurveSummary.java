package bio.kith.evaluate.metric;

import java.util.List;

/**
 * The figures that need the whole curve by threshold, and so have no interval.
 *
 * @param unweightedSmin Smin in terms rather than bits, as CAFA-evaluator gives it when it has no accretion file
 */
public record CurveSummary(double aupr, double microFmax, double unweightedSmin) {
    static CurveSummary of(List<Sums> curve) {
        return new CurveSummary(
                area(curve),
                curve.stream().mapToDouble(Sums::microF).max().orElseThrow(),
                curve.stream()
                        .filter(sums -> sums.passed() > 0)
                        .mapToDouble(sums -> Math.hypot(sums.missedTerms(), sums.wrongTerms()))
                        .min()
                        .orElseGet(curve.get(0)::missedTerms));
    }

    /** Each gain in recall times the precision it comes at. Interpolating between thresholds would flatter. */
    private static double area(List<Sums> curve) {
        double area = 0;
        double reached = 0;
        for (int i = curve.size() - 1; i >= 0; i--) {
            double recall = curve.get(i).mean(Sum.PASSED_RECALL);
            area += (recall - reached) * curve.get(i).passedPrecision();
            reached = recall;
        }
        return area;
    }
}
