package bio.kith.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Prints each new step, and the count within a step every few seconds. A step's count follows a colon. */
final class ProgressLines implements Consumer<String> {
    private static final long PAUSE = TimeUnit.SECONDS.toNanos(3);

    private final PrintWriter err;
    private String step = "";
    private long printedAt;

    ProgressLines(PrintWriter err) {
        this.err = err;
    }

    @Override
    public synchronized void accept(String line) {
        String current = StringUtils.substringBefore(line, ":");
        if (!current.equals(step) || System.nanoTime() - printedAt > PAUSE) {
            step = current;
            printedAt = System.nanoTime();
            err.println(line);
        }
    }
}
