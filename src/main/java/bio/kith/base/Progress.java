package bio.kith.base;

import java.util.function.Consumer;

/**
 * A long job's link to whoever started it. Any thread may use it.
 *
 * @param cancellation throws once the job should stop
 */
public record Progress(Runnable cancellation, Consumer<String> listener) {
    public void report(String step) {
        cancellation.run();
        listener.accept(step);
    }
}
