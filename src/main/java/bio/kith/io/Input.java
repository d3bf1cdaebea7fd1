package bio.kith.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file's bytes as they are stored, compressed or not.
 *
 * @param name the file's name without its folder, for messages and as the default source
 */
public record Input(String name, Opener opener) {
    /** Opens the bytes from their start. */
    public interface Opener {
        InputStream open() throws IOException;
    }

    public static Input of(Path file) {
        return new Input(String.valueOf(file.getFileName()), () -> Files.newInputStream(file));
    }
}
