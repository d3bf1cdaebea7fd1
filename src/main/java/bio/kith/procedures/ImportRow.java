package bio.kith.procedures;

import bio.kith.store.Coverage;
import bio.kith.store.plan.ImportSummary;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of every import. The two shares describe the whole database afterwards. */
public record ImportRow(
        String file,
        String content,
        String format,
        String source,
        @Nullable String release,
        long read,
        long loaded,
        long skipped,
        Map<String, Object> skippedByReason,
        long proteins,
        long newProteins,
        long added,
        long removed,
        @Nullable Double labelledShare,
        @Nullable Double sequenceShare,
        List<String> notes,
        List<String> warnings) {

    static ImportRow of(ImportSummary summary, Coverage coverage) {
        return new ImportRow(
                summary.file(),
                summary.scope().content().label(),
                summary.format(),
                summary.scope().source(),
                summary.scope().release(),
                summary.read(),
                summary.loaded(),
                summary.read() - summary.loaded(),
                new TreeMap<>(summary.skipped()),
                summary.proteins(),
                summary.newProteins(),
                summary.added(),
                summary.removed(),
                coverage.labelledShare(),
                coverage.sequenceShare(),
                summary.notes(),
                Stream.concat(summary.warnings().stream(), coverage.warnings().stream())
                        .toList());
    }
}
