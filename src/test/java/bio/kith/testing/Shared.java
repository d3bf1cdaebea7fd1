package bio.kith.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;

/** Real data and reference answers, which are not in the repository. Asking for them skips the test if they are absent. */
public final class Shared {
    private Shared() {}

    public static Path path(String relative) {
        Path root = Path.of(System.getProperty("kith.shared", "../shared"))
                .toAbsolutePath()
                .normalize();
        assumeTrue(Files.isDirectory(root.resolve("data")), "No real data at " + root + "; set -Dkith.shared");
        return root.resolve(relative);
    }

    public static Path data(String relative) {
        return path("data/" + relative);
    }

    /** The cells of a gzipped, tab-separated file, read without Kith's readers. */
    public static List<String[]> rows(Path file, int headerLines) {
        try (var lines =
                new BufferedReader(new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), UTF_8))) {
            return lines.lines()
                    .skip(headerLines)
                    .map(line -> line.split("\t", -1))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The fold that the reference puts a protein in. */
    public static int fold(String protein) {
        CRC32 crc = new CRC32();
        crc.update(protein.getBytes(UTF_8));
        return (int) (crc.getValue() % 10);
    }
}
