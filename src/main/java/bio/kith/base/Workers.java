package bio.kith.base;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Parallel loops that stop when the caller is cancelled. No work outlives the loop that started it.
 *
 * @param cancellation throws once the work should stop; any thread may run it
 */
public record Workers(int concurrency, Runnable cancellation) {
    public static Workers allCores() {
        return new Workers(Runtime.getRuntime().availableProcessors(), () -> {});
    }

    public void checkCancelled() {
        cancellation.run();
    }

    /** Visits 0 to {@code count - 1} in no fixed order. Each thread takes its own visitor, which may hold scratch. */
    public void forEach(int count, Supplier<? extends IntConsumer> visitors) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable loop = () -> {
            try {
                IntConsumer visitor = visitors.get();
                for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                    checkCancelled();
                    visitor.accept(i);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
                next.set(count);
            }
        };
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(concurrency, count); i++) {
            helpers.add(CompletableFuture.runAsync(loop, task -> new Thread(task, "kith-worker").start()));
        }
        loop.run();
        helpers.forEach(CompletableFuture::join);
        Throwable first = failure.get();
        if (first != null) {
            throw ExceptionUtils.asRuntimeException(first);
        }
    }
}
