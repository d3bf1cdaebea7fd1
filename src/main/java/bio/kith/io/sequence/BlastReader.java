package bio.kith.io.sequence;

import bio.kith.base.Wording;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tabular output of BLAST, DIAMOND and MMseqs2: the twelve standard columns, or those that a comment lists. */
public final class BlastReader {
    private static final String FIELDS = "# Fields:";
    private static final int COLUMNS = 12;

    private record Layout(int query, int subject, int evalue, int bitScore, int columns) {}

    private BlastReader() {}

    public static boolean recognises(Head head) {
        Cells row = cells(head.data().stream().findFirst().orElse(""));
        return head.lineStarting(FIELDS).isPresent()
                || (row.size() >= COLUMNS
                        && IntStream.range(2, COLUMNS)
                                .noneMatch(column -> Double.isNaN(Values.numberOrNaN(row.get(column)))));
    }

    public static void read(Reading reading) throws IOException {
        Layout layout = reading.head()
                .lineStarting(FIELDS)
                .map(line -> listed(line, reading))
                .orElse(new Layout(0, 1, 10, 11, COLUMNS));
        Hits hits = new Hits(reading);
        reading.eachLine(line -> {
            if (!Head.isComment(line)) {
                Cells row = cells(line).require(layout.columns(), "BLAST");
                if (row.get(layout.subject()).equals("*")) {
                    reading.tally().skip("no hit");
                    return;
                }
                hits.add(
                        row.get(layout.query()),
                        row.get(layout.subject()),
                        Values.number(row.get(layout.bitScore()), "bit score"),
                        Values.number(row.get(layout.evalue()), "e-value"));
            }
        });
    }

    private static Layout listed(String comment, Reading reading) {
        List<String> fields = Cells.split(comment.substring(FIELDS.length()).toLowerCase(Locale.ROOT), ",");
        int[] found = Stream.of(
                        "query (id|acc|seq-id).*", "subject (id|acc|seq-id).*", "e-?value|expect value", "bit score")
                .mapToInt(name -> IntStream.range(0, fields.size())
                        .filter(i -> fields.get(i).matches(name))
                        .findFirst()
                        .orElseThrow(() -> reading.fault(
                                "needs a query id, a subject id, an e-value and a bit score, but its fields are "
                                        + Wording.list(fields) + ".")))
                .toArray();
        return new Layout(found[0], found[1], found[2], found[3], fields.size());
    }

    /** BLAST's format 10 is format 6 with commas. */
    private static Cells cells(String line) {
        return Cells.ofTabs(line.indexOf('\t') >= 0 ? line : line.replace(',', '\t'));
    }
}
