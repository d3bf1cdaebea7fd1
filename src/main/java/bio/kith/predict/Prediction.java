package bio.kith.predict;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Every term that a method scored for one protein, in no order. The arrays are parallel, and nobody changes them. A
 * score of zero is no prediction.
 *
 * @param support how many proteins voted for each term
 * @param k the size of the predicted set, which a rule may choose for each protein
 * @param details what is particular to the method; {@code reason} when it has no answer
 */
public record Prediction(int[] terms, double[] scores, int[] support, int k, Map<String, Object> details) {
    public static final String REASON = "reason";

    public static Prediction unanswered(String reason) {
        return new Prediction(new int[0], new double[0], new int[0], 0, Map.of(REASON, reason));
    }

    public Ranking ranking() {
        return new Ranking(terms, scores, terms.length);
    }

    public Prediction without(IntPredicate term) {
        int[] kept = IntStream.range(0, terms.length)
                .filter(i -> !term.test(terms[i]))
                .toArray();
        return new Prediction(
                Arrays.stream(kept).map(i -> terms[i]).toArray(),
                Arrays.stream(kept).mapToDouble(i -> scores[i]).toArray(),
                Arrays.stream(kept).map(i -> support[i]).toArray(),
                k,
                details);
    }
}
