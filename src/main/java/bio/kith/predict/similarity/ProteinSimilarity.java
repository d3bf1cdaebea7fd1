package bio.kith.predict.similarity;

import bio.kith.base.KithException;
import bio.kith.config.Config;
import bio.kith.config.Key;
import bio.kith.config.Type;
import bio.kith.predict.Study;
import bio.kith.predict.StudyKeys;
import bio.kith.predict.Targets;
import java.util.Arrays;
import java.util.List;

/** Compares the labels of two proteins. One with no label is like no other. */
public final class ProteinSimilarity {
    enum Kind {
        OVERLAP,
        BEST_MATCH_AVERAGE
    }

    private static final Key<Kind> MEASURE = Key.of(
            "measure",
            Type.choice(Kind.class),
            "overlap",
            "Shared labels over the larger number of labels, or the mean of each label's best match in the other"
                    + " protein, averaged over both directions.");
    private static final Key<TermSimilarity.Kind> TERM_MEASURE = Key.of(
            "termMeasure", Type.choice(TermSimilarity.Kind.class), "cosine", "How bestMatchAverage compares terms.");

    public static final List<Key<?>> KEYS = Key.union(List.of(MEASURE, TERM_MEASURE, Targets.TAXON), StudyKeys.LABELS);

    private ProteinSimilarity() {}

    public static double of(String a, String b, Study study) {
        Config config = study.config();
        if (config.get(MEASURE) == Kind.OVERLAP && config.isSet(TERM_MEASURE)) {
            throw new KithException("'termMeasure' applies only with measure: 'bestMatchAverage'.");
        }
        int[] proteins = Targets.named(study, List.of(a, b));
        int[] ofA = study.labels().terms().row(proteins[0]);
        int[] ofB = study.labels().terms().row(proteins[proteins.length - 1]);
        if (ofA.length == 0 || ofB.length == 0) {
            return 0;
        }
        if (config.get(MEASURE) == Kind.OVERLAP) {
            long shared = Arrays.stream(ofA)
                    .filter(term -> Arrays.binarySearch(ofB, term) >= 0)
                    .count();
            return (double) shared / Math.max(ofA.length, ofB.length);
        }
        TermMeasure measure = TermSimilarity.measure(config.get(TERM_MEASURE), study);
        return (meanBestMatch(ofA, ofB, measure) + meanBestMatch(ofB, ofA, measure)) / 2;
    }

    private static double meanBestMatch(int[] from, int[] to, TermMeasure measure) {
        return Arrays.stream(from)
                .mapToDouble(a -> Arrays.stream(to)
                        .mapToDouble(b -> measure.between(a, b))
                        .max()
                        .orElseThrow())
                .average()
                .orElseThrow();
    }
}
