package bio.kith.io.annotation;

import bio.kith.config.Config;
import bio.kith.io.AnnotationRecord;
import bio.kith.io.RecordSink;
import bio.kith.io.names.BareNames;
import bio.kith.io.names.EvidenceCodes;
import bio.kith.io.names.GoIds;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.table.Role;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import java.io.IOException;
import java.util.List;

/** Gene sets, one a line: a name, a description, then the members. */
public final class GmtReader {
    private static final int FIRST_MEMBER = 2;

    private GmtReader() {}

    /** GMT has no signature. It is what has no header, and rows that no table of annotations would have. */
    public static boolean recognises(Head head) {
        List<Cells> rows = head.data().stream().map(Cells::ofTabs).toList();
        if (rows.isEmpty()
                || rows.get(0).width() <= FIRST_MEMBER
                || Role.isHeading(rows.get(0).get(0))) {
            return false;
        }
        boolean membersOnly = rows.stream()
                .limit(20)
                .flatMap(row -> row.trimmed().stream().skip(FIRST_MEMBER))
                .noneMatch(cell -> GoIds.isGo(cell) || cell.contains(" "));
        boolean likeTable = rows.stream()
                        .allMatch(row -> EvidenceCodes.of(row.get(FIRST_MEMBER)) != null || row.width() <= FIRST_MEMBER)
                || rows.stream()
                        .anyMatch(row -> BareNames.isDatabaseId(row.get(0))
                                || GoIds.isGo(row.get(1))
                                || Role.isHeading(row.get(0)));
        return membersOnly
                && !likeTable
                && rows.stream().anyMatch(row -> row.width() > FIRST_MEMBER + 1 || !describes(row.get(1)));
    }

    public static void read(Reading reading) throws IOException {
        RecordSink sink = reading.sink();
        Proteins proteins = new Proteins(reading);
        reading.eachRow(row -> {
            AnnotationRecord annotation = annotation(row.require(FIRST_MEMBER, "GMT"), reading.config());
            if (row.width() <= FIRST_MEMBER) {
                reading.tally().skip("empty set");
            }
            for (int i = FIRST_MEMBER; i < row.size(); i++) {
                String member = row.get(i);
                if (!member.isEmpty()) {
                    reading.load(reading.line(), row.get(0) + " ... " + member, () -> {
                        Candidate protein = proteins.named(member);
                        if (proteins.admit(protein)) {
                            sink.annotation(protein.handle(sink), annotation);
                        }
                    });
                }
            }
        });
    }

    /** A set whose name holds a GO id, as in {@code mitosis (GO:0007067)}, is that term. */
    private static AnnotationRecord annotation(Cells row, Config config) {
        String set = Values.identifier(row.get(0), "set's name");
        List<String> goIds = GoIds.in(set);
        boolean go = goIds.size() == 1;
        return AnnotationRecord.label(
                go ? goIds.get(0) : set,
                go ? null : config.find(ReaderKeys.VOCABULARY).orElse(null),
                describes(row.get(1)) ? row.get(1) : null,
                config.find(ReaderKeys.EVIDENCE).orElse(null));
    }

    private static boolean describes(String cell) {
        return !Values.isPlaceholder(cell) && !cell.equals("na") && !cell.contains("://");
    }
}
