package bio.kith.io.prediction;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.io.Input;
import bio.kith.io.text.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/** CAFA's submission format: a protein, a term and a score on each line, with or without its preamble and END. */
public final class CafaReader {
    /** Takes the rows in file order. */
    public interface Sink {
        void accept(String protein, String term, double score);
    }

    private static final Set<String> KEYWORDS = Set.of("AUTHOR", "MODEL", "KEYWORDS", "ACCURACY", "END");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,]+");
    private static final int CHECK_EVERY = 4096;

    private CafaReader() {}

    public static void read(Input input, Runnable cancellation, Sink sink) {
        try (BufferedReader lines = new BufferedReader(Text.lines(input))) {
            long number = 0;
            boolean started = false;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (number++ % CHECK_EVERY == 0) {
                    cancellation.run();
                }
                String[] cells = SEPARATOR.split(line.strip(), -1);
                if (started && cells[0].equals("MODEL")) {
                    throw fault(input, number, line, "starts a second model. Put each model in a file of its own");
                }
                if (line.isBlank() || line.startsWith("#") || KEYWORDS.contains(cells[0])) {
                    continue;
                }
                double score = cells.length < 3 ? Double.NaN : NumberUtils.toDouble(cells[2], Double.NaN);
                boolean header = !started && cells.length >= 3 && cells[2].matches("[A-Za-z_]{4,}");
                if (score >= 0 && Double.isFinite(score)) {
                    sink.accept(cells[0], cells[1], score);
                } else if (!header) {
                    throw fault(input, number, line, "is not a protein, a term and a score of 0 or more");
                }
                started = true;
            }
        } catch (IOException e) {
            throw Text.failure(input, e);
        }
    }

    private static KithException fault(Input input, long number, String line, String reason) {
        return new KithException("Line " + number + " of " + quote(input.name()) + " " + reason + ": " + quote(line));
    }
}
