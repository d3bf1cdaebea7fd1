package bio.kith.io.annotation;

import bio.kith.io.AnnotationRecord;
import bio.kith.io.RecordSink;
import bio.kith.io.names.GoIds;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The GO terms that a program gave a sequence. */
final class ComputedLabels {
    private final Reading reading;
    private final Proteins proteins;
    private final String evidence;

    ComputedLabels(Reading reading) {
        this.reading = reading;
        proteins = new Proteins(reading);
        evidence = reading.config().find(ReaderKeys.EVIDENCE).orElse("IEA");
    }

    void add(String name, String termsCell) {
        List<String> terms = Values.isPlaceholder(termsCell)
                ? List.of()
                : Cells.split(termsCell, ",|").stream()
                        .map(term -> GoIds.require(StringUtils.substringBefore(term, '(')))
                        .toList();
        Candidate protein = proteins.named(name);
        RecordSink sink = reading.sink();
        if (terms.isEmpty()) {
            reading.tally().skip(Skips.NO_TERM);
        } else if (proteins.admit(protein, terms.size())) {
            terms.forEach(
                    term -> sink.annotation(protein.handle(sink), AnnotationRecord.label(term, null, null, evidence)));
        }
    }
}
