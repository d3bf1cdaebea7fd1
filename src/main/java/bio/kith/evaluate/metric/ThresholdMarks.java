package bio.kith.evaluate.metric;

import java.util.function.IntPredicate;

/** How much of one protein's propagated prediction passes each threshold, and how much of that is true. */
final class ThresholdMarks {
    /** Level {@code n} is the threshold {@code n / 100}. */
    static final int TOP_LEVEL = 99;

    /** Scores under this pass no threshold. */
    static final double FLOOR = 0.0099;

    /** Lets a score that equals a threshold pass it, although 0.29 * 100 is below 29. */
    private static final double TOLERANCE = 1e-9;

    private final int[] predicted = new int[TOP_LEVEL + 1];
    private final int[] correct = new int[TOP_LEVEL + 1];
    private final double[] predictedBits = new double[TOP_LEVEL + 1];
    private final double[] correctBits = new double[TOP_LEVEL + 1];
    private int truths;
    private double truthBits;

    ThresholdMarks(TermScores scores, TermScores truth, double[] bits, IntPredicate counts) {
        for (int i = 0; i < truth.size(); i++) {
            if (counts.test(truth.term(i))) {
                truths++;
                truthBits += bits[truth.term(i)];
            }
        }
        for (int i = 0; i < scores.size(); i++) {
            int term = scores.term(i);
            if (counts.test(term)) {
                int level = Math.min(TOP_LEVEL, (int) (scores.of(term) * 100 + TOLERANCE));
                predicted[level]++;
                predictedBits[level] += bits[term];
                if (truth.of(term) > 0) {
                    correct[level]++;
                    correctBits[level] += bits[term];
                }
            }
        }
        for (int level = TOP_LEVEL - 1; level > 0; level--) {
            predicted[level] += predicted[level + 1];
            correct[level] += correct[level + 1];
            predictedBits[level] += predictedBits[level + 1];
            correctBits[level] += correctBits[level + 1];
        }
    }

    void addCounts(Sums sums, int level) {
        sums.add(Sum.PASSED, predicted[level] > 0 ? 1 : 0);
        sums.add(Sum.PASSED_PRECISION, Ratios.share(correct[level], predicted[level]));
        sums.add(Sum.PASSED_RECALL, Ratios.share(correct[level], truths));
        sums.add(Sum.RIGHT_TERMS, correct[level]);
        sums.add(Sum.WRONG_TERMS, predicted[level] - correct[level]);
        sums.add(Sum.MISSED_TERMS, truths - correct[level]);
    }

    void addWeighted(Sums sums, int level) {
        sums.add(Sum.WEIGHTED, predictedBits[level] > 0 ? 1 : 0);
        sums.add(Sum.WEIGHTED_PRECISION, Ratios.share(correctBits[level], predictedBits[level]));
        sums.add(Sum.WEIGHTED_RECALL, Math.min(1, Ratios.share(correctBits[level], truthBits)));
    }

    void addErrors(Sums sums, int level) {
        sums.add(Sum.ERRORS, predictedBits[level] > 0 ? 1 : 0);
        sums.add(Sum.MISSED_BITS, Math.max(0, truthBits - correctBits[level]));
        sums.add(Sum.WRONG_BITS, Math.max(0, predictedBits[level] - correctBits[level]));
    }
}
