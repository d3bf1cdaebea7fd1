package bio.kith.io.reading;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.config.Config;
import bio.kith.io.Input;
import bio.kith.io.MalformedRow;
import bio.kith.io.RecordSink;
import bio.kith.io.Tally;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** One file being read: where its rows go, and what happens to those that are malformed. */
public final class Reading {
    private static final int ROWS_BETWEEN_CHECKS = 1024;
    private static final int MOST_MALFORMED_SHOWN = 5;

    private final Input input;
    private final Head head;
    private final Config config;
    private final RecordSink sink;
    private final Tally tally;
    private final Runnable checkCancelled;
    private long line;
    private long rows;
    private long malformed;

    public Reading(Input input, Head head, Config config, RecordSink sink, Tally tally, Runnable checkCancelled) {
        this.input = input;
        this.head = head;
        this.config = config;
        this.sink = sink;
        this.tally = tally;
        this.checkCancelled = checkCancelled;
    }

    public Input input() {
        return input;
    }

    public Head head() {
        return head;
    }

    public Config config() {
        return config;
    }

    public RecordSink sink() {
        return sink;
    }

    public Tally tally() {
        return tally;
    }

    public long line() {
        return line;
    }

    /** For a first pass over the file, which must count nothing twice. */
    public Reading rehearsal() {
        return new Reading(input, head, config, sink, new Tally(), checkCancelled);
    }

    /** Visits the lines that are not blank. */
    public void eachLine(Consumer<String> visitor) throws IOException {
        try (BufferedReader reader = new BufferedReader(Text.lines(input), 1 << 16)) {
            long number = 0;
            for (String text = reader.readLine(); text != null; text = reader.readLine()) {
                moveTo(++number);
                try {
                    if (!text.isBlank()) {
                        visitor.accept(text);
                    }
                } catch (MalformedRow fault) {
                    reject(fault, number, text);
                }
            }
        }
    }

    /** Visits the rows of a tab-separated format without quoting, leaving out comments. */
    public void eachRow(Consumer<Cells> visitor) throws IOException {
        eachLine(text -> {
            if (!Head.isComment(text)) {
                visitor.accept(Cells.ofTabs(text));
            }
        });
    }

    /** Loads a record that began on an earlier line, to which any fault is then put down. */
    public void load(long firstLine, String text, Runnable record) {
        long current = line;
        moveTo(firstLine);
        try {
            record.run();
        } catch (MalformedRow fault) {
            reject(fault, firstLine, text);
        }
        line = current;
    }

    /** For a reader with a loop of its own. */
    public void moveTo(long number) {
        line = number;
        if (rows++ % ROWS_BETWEEN_CHECKS == 0) {
            checkCancelled.run();
        }
    }

    /** Fails the import, or counts the row if the user asked for that. */
    public void reject(MalformedRow fault, long number, String text) {
        String reason = StringUtils.stripEnd(fault.getMessage(), ".");
        if (config.get(ReaderKeys.ON_ERROR) == ReaderKeys.OnError.FAIL) {
            throw fault(
                    number,
                    reason + ". The line is " + quote(text) + ". To count such rows and go on, set onError: 'skip'.");
        }
        tally.skip(Skips.MALFORMED);
        if (++malformed <= MOST_MALFORMED_SHOWN) {
            tally.warn("Skipped line " + number + ": " + reason + ".");
        }
    }

    /** A fault of the whole file, which no setting can skip. */
    public KithException fault(String reason) {
        return new KithException(quote(input.name()) + " " + reason);
    }

    public KithException fault(long number, String reason) {
        return new KithException(quote(input.name()) + ", line " + number + ": " + reason);
    }
}
