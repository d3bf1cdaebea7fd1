package bio.kith.evaluate.split;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import bio.kith.config.Key;
import bio.kith.predict.Study;
import bio.kith.predict.Targets;
import java.util.Arrays;
import java.util.List;

/** A test set that the user names. All of it is hidden at once. */
public final class Holdout {
    public static final Key<List<String>> TEST_PROTEINS =
            Key.optional("testProteins", Targets.NAMES, "required", "The proteins to hide together and predict.");

    static final List<Key<?>> KEYS = List.of(TEST_PROTEINS, Targets.ON_UNKNOWN);

    private Holdout() {}

    static Split split(Study study, Truth truth) {
        int[] named = Targets.named(study, study.config().find(TEST_PROTEINS).orElse(List.of()));
        if (named.length == 0) {
            throw new KithException("The test set is empty. Set 'testProteins' to the names or nodes of labelled"
                    + " proteins, or use evaluate.crossValidate.");
        }
        int[] testable = truth.testable();
        int[] tests = Arrays.stream(named)
                .filter(protein -> Arrays.binarySearch(testable, protein) >= 0)
                .sorted()
                .toArray();
        if (tests.length == 0) {
            throw new KithException("The test set is empty: none of the 'testProteins' has a true label in "
                    + quote(truth.labels().ontology().vocabulary())
                    + ". Name labelled proteins, or change 'vocabulary' or 'truthEvidence'.");
        }
        List<String> notes = tests.length == named.length
                ? List.of()
                : List.of("Not tested, for want of a true label: "
                        + Wording.count(named.length - tests.length, "protein") + ".");
        return Split.of(study.config(), truth, List.of(Round.without(named, tests)), notes);
    }
}
