package bio.kith.evaluate;

import bio.kith.evaluate.metric.Metric;
import bio.kith.evaluate.metric.Scorecard;
import java.util.List;
import java.util.Map;

/**
 * One method's result beside its rivals' on the same split.
 *
 * @param rivals the other methods' scorecards, by label
 */
public record Standing(Trial trial, Scorecard scorecard, Map<String, Scorecard> rivals) {
    /** The metrics on which methods are tested against each other. */
    public static final List<Metric> COMPARED = List.of(
            Metric.F, Metric.SEMANTIC_F, Metric.FIRST_ORDER_ACCURACY, Metric.FMAX, Metric.WEIGHTED_FMAX, Metric.SMIN);
}
