package bio.kith.store.projection;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** The parts of the model, and what was derived from them, for one state of a database. */
final class Snapshot {
    private static final int MOST_PARTS = 64;

    /** Soft, so that trying one network filter after another cannot fill the heap. */
    private final Cache<Object, Object> parts = Caffeine.newBuilder()
            .maximumSize(MOST_PARTS)
            .softValues()
            .executor(Runnable::run)
            .build();

    private final Cache<Object, ReentrantLock> locks =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    /** The part, computed by one caller while any others wait. Parts may ask for other parts. */
    Object get(Object key, Supplier<?> compute, Runnable cancellation) {
        Object part = parts.getIfPresent(key);
        if (part != null) {
            return part;
        }
        ReentrantLock lock = locks.get(key, absent -> new ReentrantLock());
        try {
            while (!lock.tryLock(50, TimeUnit.MILLISECONDS)) {
                cancellation.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for the graph to be read", e);
        }
        try {
            part = parts.getIfPresent(key);
            if (part == null) {
                part = compute.get();
                parts.put(key, part);
            }
            return part;
        } finally {
            lock.unlock();
        }
    }
}
