package bio.kith.evaluate.metric;

/** The metrics that are one number and have an interval. The last three are F, weighted F and S at a threshold. */
public enum Metric {
    COVERAGE,
    PRECISION,
    RECALL,
    F,
    SEMANTIC_PRECISION,
    SEMANTIC_RECALL,
    SEMANTIC_F,
    FIRST_ORDER_ACCURACY,
    LABELS_RECOVERED,
    FULLY_RECOVERED,
    FMAX,
    WEIGHTED_FMAX,
    SMIN
}
