package bio.kith.io.sequence;

import bio.kith.io.RecordSink;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Values;

/** The way from a row of a homology search to the sink. */
final class Hits {
    private final RecordSink sink;
    private final Proteins proteins;

    Hits(Reading reading) {
        sink = reading.sink();
        proteins = new Proteins(reading);
    }

    void add(String queryName, String subjectName, double bitScore, double evalue) {
        Values.notNegative(bitScore, "bit score");
        Values.notNegative(evalue, "e-value");
        Candidate query = proteins.named(queryName);
        Candidate subject = proteins.named(subjectName);
        if (proteins.admit(query) && proteins.admit(subject)) {
            sink.homolog(query.handle(sink), subject.handle(sink), bitScore, evalue);
        }
    }
}
