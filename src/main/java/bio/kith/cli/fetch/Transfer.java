package bio.kith.cli.fetch;

import bio.kith.io.Input;
import bio.kith.io.text.Head;
import bio.kith.io.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;

/** One attempt to bring a cached file up to date. The file appears only when it is whole and readable. */
final class Transfer {
    private static final int CONNECT_MILLIS = 20_000;
    private static final int SILENCE_MILLIS = 60_000;
    private static final long NANOS_BETWEEN_REPORTS = Duration.ofSeconds(5).toNanos();

    /** Object stores answer 403 for a file that they do not have. */
    private static final Set<Integer> ABSENT = Set.of(403, 404, 410);

    private Transfer() {}

    /** Returns false if the server has no such file. */
    static boolean run(URI address, Path file, PrintWriter progress) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
        try {
            connection.setConnectTimeout(CONNECT_MILLIS);
            connection.setReadTimeout(SILENCE_MILLIS);
            connection.setRequestProperty("User-Agent", "Kith");
            connection.setRequestProperty("Accept", "*/*");
            if (Files.exists(file)) {
                connection.setIfModifiedSince(Files.getLastModifiedTime(file).toMillis());
            }
            int status = connection.getResponseCode();
            if (status == HttpURLConnection.HTTP_OK) {
                progress.println("Downloading " + address);
                progress.flush();
                store(connection, file, progress);
            } else if (status == HttpURLConnection.HTTP_NOT_MODIFIED && Files.exists(file)) {
                progress.println(file.getFileName() + ": the cached copy is current");
            } else if (!ABSENT.contains(status)) {
                throw new IOException("the server answered with HTTP status " + status);
            }
            return !ABSENT.contains(status);
        } finally {
            connection.disconnect();
        }
    }

    private static void store(HttpURLConnection connection, Path file, PrintWriter progress) throws IOException {
        Path part = file.resolveSibling(
                file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            long expected = connection.getContentLengthLong();
            long received;
            try (InputStream in = connection.getInputStream();
                    OutputStream out = Files.newOutputStream(part)) {
                received = copy(in, out, done -> {
                    progress.println(file.getFileName() + ": " + megabytes(done)
                            + (expected > 0 ? " of " + megabytes(expected) : ""));
                    progress.flush();
                });
            }
            if (expected >= 0 && received != expected) {
                throw new IOException("the connection closed after " + received + " of " + expected + " bytes");
            }
            verify(part);
            if (connection.getLastModified() > 0) {
                Files.setLastModifiedTime(part, FileTime.fromMillis(connection.getLastModified()));
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private static long copy(InputStream in, OutputStream out, Consumer<Long> report) throws IOException {
        byte[] block = new byte[1 << 16];
        long done = 0;
        long reported = System.nanoTime();
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            out.write(block, 0, count);
            done += count;
            if (System.nanoTime() - reported > NANOS_BETWEEN_REPORTS) {
                reported = System.nanoTime();
                report.accept(done);
            }
        }
        report.accept(done);
        return done;
    }

    /** Keeps an error page or a broken archive out of the cache, where it would fail every later run. */
    private static void verify(Path part) throws IOException {
        Input input = Input.of(part);
        try (Reader text = Text.unbroken(input)) {
            Head.of(input);
            IOUtils.consume(text);
        } catch (IOException e) {
            throw new IOException(
                    Text.failure(new Input("the download", input.opener()), e).getMessage(), e);
        }
    }

    private static String megabytes(long bytes) {
        return String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
    }
}
