package bio.kith.cli.fetch;

import bio.kith.base.KithException;
import bio.kith.io.Input;
import bio.kith.io.text.Head;
import bio.kith.io.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;

/** One attempt to bring a cached file up to date. The file appears only when it is whole and readable. */
final class Transfer {
    private static final int SECONDS_BETWEEN_REPORTS = 5;
    private static final int SECONDS_OF_SILENCE = 60;
    private static final DateTimeFormatter HTTP_DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    /** Object stores answer 403 for a file that they do not have. */
    private static final Set<Integer> ABSENT = Set.of(403, 404, 410);

    private final HttpClient client;
    private final URI address;
    private final Path file;
    private final Path part;
    private final Consumer<String> progress;
    private volatile long expectedBytes = -1;

    Transfer(HttpClient client, URI address, Path file, Consumer<String> progress) {
        this.client = client;
        this.address = address;
        this.file = file;
        this.part = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        this.progress = progress;
    }

    /** Returns false if the server has no such file. */
    boolean run() throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(address).header("User-Agent", "Kith");
        if (Files.exists(file)) {
            request.header(
                    "If-Modified-Since",
                    HTTP_DATE.format(Files.getLastModifiedTime(file).toInstant()));
        }
        try {
            HttpResponse<Path> response = await(client.sendAsync(request.build(), this::receiver));
            int status = response.statusCode();
            if (status == HttpURLConnection.HTTP_OK) {
                keep(response);
            } else if (status == HttpURLConnection.HTTP_NOT_MODIFIED && Files.exists(file)) {
                progress.accept(file.getFileName() + ": the cached copy is current");
            } else if (!ABSENT.contains(status)) {
                throw new IOException("the server answered with HTTP status " + status);
            }
            return !ABSENT.contains(status);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private HttpResponse.BodySubscriber<Path> receiver(HttpResponse.ResponseInfo answer) {
        if (answer.statusCode() != HttpURLConnection.HTTP_OK) {
            return BodySubscribers.replacing(part);
        }
        expectedBytes = answer.headers().firstValueAsLong("Content-Length").orElse(-1);
        progress.accept("Downloading " + address);
        return BodySubscribers.ofFile(part);
    }

    /** The client has no timeout for a body that stalls, so the growth of the file is watched. */
    private HttpResponse<Path> await(Future<HttpResponse<Path>> response) throws IOException {
        long received = 0;
        int silence = 0;
        try {
            while (silence < SECONDS_OF_SILENCE) {
                try {
                    return response.get(SECONDS_BETWEEN_REPORTS, TimeUnit.SECONDS);
                } catch (TimeoutException stillGoing) {
                    long size = Files.exists(part) ? Files.size(part) : 0;
                    silence = size > received ? 0 : silence + SECONDS_BETWEEN_REPORTS;
                    received = size;
                    report(size);
                }
            }
            throw new HttpTimeoutException("the server sent nothing for " + SECONDS_OF_SILENCE + " seconds");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new KithException("The download was interrupted.");
        } finally {
            response.cancel(true);
        }
    }

    private void keep(HttpResponse<Path> response) throws IOException {
        report(Files.size(part));
        verify();
        Files.setLastModifiedTime(part, FileTime.from(modified(response)));
        Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Keeps an error page or a broken archive out of the cache, where it would fail every later run. */
    private void verify() throws IOException {
        Input input = new Input(String.valueOf(file.getFileName()), () -> Files.newInputStream(part));
        try (Reader text = Text.unbroken(input)) {
            Head.of(input);
            IOUtils.consume(text);
        } catch (IOException e) {
            throw new IOException(Text.failure(input, e).getMessage(), e);
        }
    }

    private static Instant modified(HttpResponse<Path> response) {
        try {
            return DateTimeFormatter.RFC_1123_DATE_TIME.parse(
                    response.headers().firstValue("Last-Modified").orElse(""), Instant::from);
        } catch (DateTimeParseException notStated) {
            return Instant.now();
        }
    }

    private void report(long bytes) {
        progress.accept(file.getFileName() + ": " + megabytes(bytes)
                + (expectedBytes > 0 ? " of " + megabytes(expectedBytes) : ""));
    }

    private static String megabytes(long bytes) {
        return String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }
}
