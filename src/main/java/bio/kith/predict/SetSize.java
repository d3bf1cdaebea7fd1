package bio.kith.predict;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The rules for how many terms each round of an iterative method keeps. */
enum SetSize {
    /** The same k for every protein. */
    DATASET,
    /** The mean number of labels of the protein's labelled neighbors, rounded up. */
    NEIGHBORHOOD,
    /** Those that score above the mean, or all if none does. */
    ABOVE_MEAN,
    /** Those before the first score that is half of the one above it, or less. */
    DROP;

    /** Keeps rounding error from deciding on which side of a bound a score falls. */
    private static final double TOLERANCE = 1 + 1e-10;

    int of(Neighborhood neighborhood, double[] scores, int k) {
        return switch (this) {
            case DATASET -> k;
            case NEIGHBORHOOD -> 1 + (neighborhood.ballotStart(neighborhood.voters()) - 1) / neighborhood.voters();
            case ABOVE_MEAN -> aboveMean(scores).length;
            case DROP -> beforeDrop(neighborhood.rank(scores).top(scores.length), scores);
        };
    }

    /** The positions of the scores above their mean or, if there are none, all positions. */
    static int[] aboveMean(double[] scores) {
        double sum = 0;
        for (double score : scores) {
            sum += score;
        }
        double bound = sum / scores.length * TOLERANCE;
        int[] above = new int[scores.length];
        int count = 0;
        for (int i = 0; i < scores.length; i++) {
            if (scores[i] > bound) {
                above[count++] = i;
            }
        }
        return count > 0 ? Arrays.copyOf(above, count) : everyPosition(scores);
    }

    static int[] everyPosition(double[] scores) {
        return IntStream.range(0, scores.length).toArray();
    }

    private static int beforeDrop(int[] ranked, double[] scores) {
        int size = 1;
        while (size < ranked.length && 2 * scores[ranked[size]] > scores[ranked[size - 1]] * TOLERANCE) {
            size++;
        }
        return size;
    }
}
