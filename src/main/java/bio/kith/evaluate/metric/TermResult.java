package bio.kith.evaluate.metric;

import bio.kith.model.Term;
import org.jspecify.annotations.Nullable;

/**
 * How one term fared, or a pair of terms that count only together.
 *
 * @param partner the second term of a pair
 * @param auroc null unless some test proteins have the term and some do not
 * @param aupr null unless some test protein has the term
 */
public record TermResult(
        Term term,
        @Nullable Term partner,
        int tp,
        int fp,
        int fn,
        int tn,
        @Nullable Double auroc,
        @Nullable Double aupr) {
    public double precision() {
        return Ratios.share(tp, tp + fp);
    }

    public double recall() {
        return Ratios.share(tp, tp + fn);
    }

    public double f() {
        return Ratios.harmonic(precision(), recall());
    }
}
