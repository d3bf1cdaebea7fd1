package bio.kith.evaluate.split;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import bio.kith.config.Config;
import bio.kith.config.Key;
import bio.kith.config.Type;
import bio.kith.predict.Study;
import bio.kith.predict.StudyKeys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Random test sets of several sizes, as in the paper that introduced CIA. */
public final class Samples {
    public static final Key<List<Integer>> SIZES = Key.optional(
            "sizes",
            Type.atLeast(1).list().nonEmpty(),
            "20, 40 and so on to 200, as far as the data allows",
            "The sizes of the test sets.");
    private static final Key<Integer> REPEATS =
            Key.of("repeats", Type.integer(1, 100), 1, "The test sets drawn of each size. Their results are pooled.");

    static final List<Key<?>> KEYS = List.of(SIZES, REPEATS);

    private static final int STEP = 20;
    private static final int LARGEST = 200;

    private Samples() {}

    static List<Split> splits(Study study, Truth truth) {
        Config config = study.config();
        int[] testable = truth.testable();
        List<Integer> sizes = config.find(SIZES)
                .orElseGet(() -> IntStream.iterate(
                                STEP,
                                size -> size == STEP || (size <= LARGEST && size < testable.length),
                                size -> size + STEP)
                        .boxed()
                        .toList());
        if (Collections.max(sizes) >= testable.length) {
            throw new KithException("A sample of " + Collections.max(sizes) + " is too large: only "
                    + Wording.count(testable.length, "protein") + " can be tested, and some must be left to learn from."
                    + " Set 'sizes' below " + testable.length + ", or use evaluate.jackknife.");
        }
        return sizes.stream()
                .distinct()
                .map(size ->
                        Split.of(config.with(SIZES, List.of(size)), truth, rounds(testable, size, config), List.of()))
                .toList();
    }

    /** A size's draws do not depend on which other sizes are asked for. */
    private static List<Round> rounds(int[] testable, int size, Config config) {
        SplittableRandom random =
                new SplittableRandom(new SplittableRandom(config.get(StudyKeys.SEED)).nextLong() + size);
        List<Round> rounds = new ArrayList<>();
        for (int repeat = 0; repeat < config.get(REPEATS); repeat++) {
            int[] tests = random.split()
                    .ints(0, testable.length)
                    .distinct()
                    .limit(size)
                    .map(i -> testable[i])
                    .sorted()
                    .toArray();
            rounds.add(Round.without(tests, tests));
        }
        return rounds;
    }
}
