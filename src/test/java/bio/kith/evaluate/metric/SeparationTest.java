package bio.kith.evaluate.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SeparationTest {
    @Test
    void areasEqualTheirDefinitionsOnScoresWithTiesAndZeros() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            double[] positives =
                    random.ints(1 + random.nextInt(8), 0, 6).asDoubleStream().toArray();
            double[] negatives =
                    random.ints(1 + random.nextInt(20), 0, 6).asDoubleStream().toArray();
            Separation separation = new Separation(positives, positives.length + negatives.length);
            Arrays.stream(negatives).filter(score -> score > 0).forEach(separation::addNegative);

            double wins = 0;
            double precisions = 0;
            for (double positive : positives) {
                wins += Arrays.stream(negatives)
                        .map(negative -> (Math.signum(positive - negative) + 1) / 2)
                        .sum();
                precisions +=
                        atLeast(positives, positive) / (atLeast(positives, positive) + atLeast(negatives, positive));
            }
            assertThat(separation.auroc()).isCloseTo(wins / positives.length / negatives.length, within(1e-12));
            assertThat(separation.aupr()).isCloseTo(precisions / positives.length, within(1e-12));
        }
    }

    private static double atLeast(double[] scores, double bound) {
        return (double) Arrays.stream(scores).filter(score -> score >= bound).count();
    }
}
