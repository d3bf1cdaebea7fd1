package bio.kith.evaluate.metric;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * How well one term's scores separate the proteins that have it from the rest. Only the positives' scores are kept;
 * a negative is counted in its place among them, which is exact and needs no proteins-by-terms matrix.
 */
final class Separation {
    /** The positives' distinct scores, ascending, and how many have each. */
    private final double[] scores;

    private final int[] positivesAt;
    /** At 2i the negatives between scores i - 1 and i, and at 2i + 1 those equal to score i. */
    private final AtomicIntegerArray negativesAt;

    private final int positives;
    private final int negatives;

    Separation(double[] positiveScores, int cases) {
        scores = Arrays.stream(positiveScores).sorted().distinct().toArray();
        positivesAt = new int[scores.length];
        for (double score : positiveScores) {
            positivesAt[Arrays.binarySearch(scores, score)]++;
        }
        positives = positiveScores.length;
        negatives = cases - positives;
        negativesAt = new AtomicIntegerArray(2 * scores.length + 1);
    }

    /** Counts a negative with a positive score. Those never added scored zero. Any thread may call it. */
    void addNegative(double score) {
        int found = Arrays.binarySearch(scores, score);
        negativesAt.incrementAndGet(found >= 0 ? 2 * found + 1 : -2 * (found + 1));
    }

    /** The chance that a positive outscores a negative, with a tie as half; null if there is no negative. */
    @Nullable
    Double auroc() {
        double wins = 0;
        int above = 0;
        for (int i = scores.length - 1; i >= 0; i--) {
            above += negativesAt.get(2 * i + 2);
            int tied = tiedAt(i, above);
            wins += positivesAt[i] * (negatives - above - tied / 2.0);
            above += tied;
        }
        return negatives == 0 ? null : wins / positives / negatives;
    }

    /** Average precision, with equal scores taken together. */
    double aupr() {
        double sum = 0;
        int found = 0;
        int wrong = 0;
        for (int i = scores.length - 1; i >= 0; i--) {
            wrong += negativesAt.get(2 * i + 2);
            wrong += tiedAt(i, wrong);
            found += positivesAt[i];
            sum += (double) positivesAt[i] * found / (found + wrong);
        }
        return sum / positives;
    }

    private int tiedAt(int i, int above) {
        return scores[i] == 0 ? negatives - above : negativesAt.get(2 * i + 1);
    }
}
