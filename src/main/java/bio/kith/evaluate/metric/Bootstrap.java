package bio.kith.evaluate.metric;

import bio.kith.base.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Draws the test cases again with replacement. The draws depend only on the seed and the number of cases, so the
 * resamples of two methods on one split are paired.
 */
public record Bootstrap(int resamples, long seed, Workers workers) {
    List<Sums> resample(Sums[] cases) {
        long[] seeds = new SplittableRandom(seed).longs(resamples).toArray();
        Sums[] totals = new Sums[resamples];
        workers.forEach(resamples, () -> {
            int[] draws = new int[cases.length];
            return resample -> totals[resample] = draw(cases, new SplittableRandom(seeds[resample]), draws);
        });
        return List.of(totals);
    }

    private static Sums draw(Sums[] cases, SplittableRandom random, int[] draws) {
        Arrays.fill(draws, 0);
        for (int i = 0; i < cases.length; i++) {
            draws[random.nextInt(cases.length)]++;
        }
        Sums total = cases[0].blank();
        for (int i = 0; i < cases.length; i++) {
            if (draws[i] > 0) {
                total.add(cases[i], draws[i]);
            }
        }
        return total;
    }
}
