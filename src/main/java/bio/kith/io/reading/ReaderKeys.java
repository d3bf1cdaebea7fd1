package bio.kith.io.reading;

import bio.kith.base.KithException;
import bio.kith.config.Key;
import bio.kith.config.Type;
import bio.kith.io.Format;
import bio.kith.io.names.EvidenceCodes;
import bio.kith.model.Organism;
import bio.kith.model.Vocabularies;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The config keys that apply to more than one format. */
public final class ReaderKeys {
    /** What a malformed row does. */
    public enum OnError {
        FAIL,
        SKIP
    }

    public static final Key<Format> FORMAT = Key.optional(
            "format", Type.choice(Format.class), "detected", "The file's format, where its content does not show it.");

    public static final Key<OnError> ON_ERROR = Key.of(
            "onError",
            Type.choice(OnError.class),
            "fail",
            "Whether a malformed row fails the import, or is skipped and counted.");

    public static final Key<Integer> TAXON = Key.optional(
            "taxon",
            Organism.TAXON,
            "as in the file",
            "The organism of rows that name none. Rows of another organism are skipped and counted.");

    public static final Key<String> VOCABULARY = Key.optional(
            "vocabulary",
            Type.TEXT.then("a string", Vocabularies::canonical),
            "as in the file",
            "The name of the scheme that the file's categories belong to.");

    public static final Key<String> EVIDENCE = Key.optional(
            "evidence",
            Type.of(
                    "a GO evidence code such as 'IDA'",
                    value -> EvidenceCodes.of(value.toString().strip())),
            "none; IEA for eggNOG-mapper and InterProScan",
            "The evidence code of rows that have none.");

    public static final Key<Double> MIN_WEIGHT = Key.optional(
            "minWeight",
            Type.of(
                    "a number from 0 to 1",
                    value -> value instanceof Number number ? fraction(number.doubleValue()) : null),
            "none",
            "Skips interactions with a lower weight. Those without a weight are kept.");

    public static final Key<String> KIND = Key.optional(
            "kind", Type.TEXT, "none", "The kind of interactions that name none, such as 'physical' or 'genetic'.");

    public static final Key<String> SYSTEM = Key.optional(
            "system",
            Type.TEXT,
            "none",
            "The experimental system of interactions that name none, such as 'Two-hybrid'.");

    private ReaderKeys() {}

    private static @Nullable Double fraction(double weight) {
        if (weight > 1 && weight <= 1000) {
            String scaled = BigDecimal.valueOf(weight)
                    .movePointLeft(3)
                    .stripTrailingZeros()
                    .toPlainString();
            throw new KithException(
                    "'minWeight' runs from 0 to 1, not to 1000 as STRING's scores do. Did you mean " + scaled + "?");
        }
        return weight >= 0 && weight <= 1 ? weight : null;
    }
}
