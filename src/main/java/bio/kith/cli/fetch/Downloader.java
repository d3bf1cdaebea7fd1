package bio.kith.cli.fetch;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Gets files into the cache, with retries. */
final class Downloader {
    private static final int ATTEMPTS = 4;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(Duration.ofSeconds(20))
            .build();
    private final Path cache;
    private final @Nullable URI mirror;
    private final PrintWriter progress;
    private final RetryPolicy<Boolean> retries;

    Downloader(Path cache, @Nullable URI mirror, PrintWriter progress, Duration firstPause) {
        if (mirror != null && !(String.valueOf(mirror.getScheme()).matches("https?") && mirror.getHost() != null)) {
            throw new KithException("The mirror must be an http or https address, not " + quote(mirror) + ".");
        }
        try {
            this.cache = Files.createDirectories(cache);
        } catch (IOException e) {
            throw new KithException("Cannot use " + quote(cache) + " as the cache folder: "
                    + e.getClass().getSimpleName() + ".");
        }
        this.mirror = mirror;
        this.progress = progress;
        retries = RetryPolicy.<Boolean>builder()
                .handle(IOException.class)
                .withMaxAttempts(ATTEMPTS)
                .withBackoff(firstPause, firstPause.multipliedBy(1 << ATTEMPTS))
                .onRetryScheduled(event -> say("Trying again: " + reason(event.getLastException()) + "."))
                .build();
    }

    /** @param ifAbsent what to tell the user if no address has the file */
    Path get(Remote published, String ifAbsent) {
        Remote remote = mirror == null ? published : published.on(mirror);
        Optional<Path> cached = remote.addresses().stream()
                .map(this::fileOf)
                .filter(Files::isRegularFile)
                .findFirst();
        if (remote.fixed() && cached.isPresent()) {
            say(cached.get().getFileName() + ": cached");
            return cached.get();
        }
        String failure = "there is no file at "
                + remote.addresses().stream().map(URI::toString).collect(Collectors.joining(" or ")) + ". " + ifAbsent;
        for (URI address : remote.addresses()) {
            try {
                if (Failsafe.with(retries).get(() -> new Transfer(client, address, fileOf(address), this::say).run())) {
                    return fileOf(address);
                }
            } catch (FailsafeException e) {
                failure = address + " failed " + ATTEMPTS + " times: " + reason(e.getCause())
                        + ". Run the command again to go on from this file.";
                break;
            }
        }
        if (cached.isEmpty()) {
            throw new KithException("Cannot download: " + failure);
        }
        say("Warning: using the cached " + cached.get().getFileName() + ", which may be out of date, because "
                + failure);
        return cached.get();
    }

    private Path fileOf(URI address) {
        return cache.resolve(Remote.fileName(address));
    }

    private void say(String message) {
        progress.println(message);
        progress.flush();
    }

    private static String reason(@Nullable Throwable failure) {
        if (failure instanceof ConnectException) {
            return "no connection could be made, so this computer may be offline";
        }
        return StringUtils.stripEnd(
                failure == null || failure.getMessage() == null ? String.valueOf(failure) : failure.getMessage(), ".");
    }
}
