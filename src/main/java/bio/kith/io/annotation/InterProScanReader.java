package bio.kith.io.annotation;

import bio.kith.io.RecordSink;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** InterProScan's TSV output: one match of a signature a row. */
public final class InterProScanReader {
    private static final int PROTEIN = 0;
    private static final int LENGTH = 2;
    private static final int ANALYSIS = 3;
    private static final int SIGNATURE = 4;
    private static final int START = 6;
    private static final int STOP = 7;
    private static final int ENTRY = 11;
    private static final int TERMS = 13;
    private static final int COLUMNS = 11;

    /** These predict disorder, coils or topology, which unrelated proteins share. */
    private static final List<String> NOT_DOMAINS = List.of("coils", "mobidb", "phobius", "signalp", "tmhmm");

    private InterProScanReader() {}

    public static boolean recognises(Head head) {
        Cells row = head.firstRow();
        return row.size() >= COLUMNS
                && IntStream.of(LENGTH, START, STOP).allMatch(column -> Values.isDigits(row.get(column)))
                && IntStream.of(ANALYSIS, SIGNATURE)
                        .allMatch(column -> Double.isNaN(Values.numberOrNaN(row.get(column))));
    }

    public static void readAnnotations(Reading reading) throws IOException {
        ComputedLabels labels = new ComputedLabels(reading);
        reading.eachRow(
                row -> labels.add(row.require(COLUMNS, "complete InterProScan").get(PROTEIN), row.get(TERMS)));
    }

    /** The domain is the InterPro entry, which unites the member databases, or else the signature. */
    public static void readDomains(Reading reading) throws IOException {
        RecordSink sink = reading.sink();
        Proteins proteins = new Proteins(reading);
        reading.eachRow(row -> {
            row.require(COLUMNS, "complete InterProScan");
            int column = Values.isPlaceholder(row.get(ENTRY)) ? SIGNATURE : ENTRY;
            String domain = Values.identifier(row.get(column), "domain");
            Candidate protein = proteins.named(row.get(PROTEIN));
            if (NOT_DOMAINS.stream().anyMatch(row.get(ANALYSIS).toLowerCase(Locale.ROOT)::startsWith)) {
                reading.tally().skip("not a domain");
            } else if (proteins.admit(protein)) {
                sink.domain(protein.handle(sink), domain, row.optional(column + 1));
            }
        });
    }
}
