package bio.kith.io.reading;

import static bio.kith.base.Wording.quote;

import bio.kith.io.names.EvidenceCodes;
import bio.kith.io.text.Values;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The evidence of one file's annotations, as GO codes wherever there is one. */
public final class Evidence {
    private final Reading reading;
    private final @Nullable String fallback;
    private final Map<String, String> codes = new HashMap<>();

    public Evidence(Reading reading) {
        this.reading = reading;
        this.fallback = reading.config().find(ReaderKeys.EVIDENCE).orElse(null);
    }

    public @Nullable String of(String cell) {
        return Values.isPlaceholder(cell) ? fallback : codes.computeIfAbsent(cell, this::code);
    }

    private String code(String cell) {
        String code = EvidenceCodes.of(cell);
        if (code == null) {
            reading.tally()
                    .warn(
                            "Line " + reading.line() + ": the evidence " + quote(cell)
                                    + " has no GO code that Kith knows. It is kept, and passes only the filter evidence: 'all'.");
            return cell;
        }
        return code;
    }
}
