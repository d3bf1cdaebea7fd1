package bio.kith.store.plan;

import bio.kith.store.ImportEntry.Scope;
import java.util.List;
import java.util.Map;

/**
 * What became of one file.
 *
 * @param read the rows loaded plus those skipped
 * @param proteins the proteins that the file names
 * @param added the relationships that were not there yet
 */
public record ImportSummary(
        String file,
        Scope scope,
        String format,
        long read,
        long loaded,
        Map<String, Long> skipped,
        long proteins,
        long newProteins,
        long added,
        long removed,
        List<String> notes,
        List<String> warnings) {}
