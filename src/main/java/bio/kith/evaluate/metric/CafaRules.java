package bio.kith.evaluate.metric;

import bio.kith.config.Config;
import bio.kith.config.Key;
import bio.kith.config.Type;
import java.util.List;

/** The choices that CAFA-evaluator offers for the threshold metrics. */
public record CafaRules(Propagation propagation, Normalization normalization, boolean includeRoots) {
    /** How an ancestor gets its score. */
    public enum Propagation {
        MAX,
        FILL
    }

    /** Which proteins a sum is averaged over. */
    public enum Normalization {
        CAFA,
        PRED,
        GT;

        double precision(double sum, double answered, double proteins) {
            return Ratios.share(sum, this == GT ? proteins : answered);
        }

        /** The mean of recall, or of an error. */
        double mean(double sum, double answered, double proteins) {
            return Ratios.share(sum, this == PRED && answered > 0 ? answered : proteins);
        }
    }

    public static final Key<Propagation> PROPAGATE = Key.of(
            "propagate",
            Type.choice(Propagation.class),
            "max",
            "An ancestor takes the highest score below it: always, or only to fill in for a score of its own.");
    private static final Key<Normalization> NORMALIZE = Key.of(
            "normalize",
            Type.choice(Normalization.class),
            "cafa",
            "Averages over the proteins with a prediction (pred), over all (gt), or precision over the first and the"
                    + " rest over all (cafa).");
    private static final Key<Boolean> INCLUDE_ROOTS =
            Key.of("includeRoots", Type.FLAG, false, "Counts the root as a term, as CAFA-evaluator does by default.");

    public static final List<Key<?>> KEYS = List.of(PROPAGATE, NORMALIZE, INCLUDE_ROOTS);

    public static CafaRules of(Config config) {
        return new CafaRules(config.get(PROPAGATE), config.get(NORMALIZE), config.get(INCLUDE_ROOTS));
    }
}
