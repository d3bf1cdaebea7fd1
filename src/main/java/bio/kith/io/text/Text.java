package bio.kith.io.text;

import static bio.kith.base.Wording.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import bio.kith.base.KithException;
import bio.kith.io.Input;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.io.input.BOMInputStream;

/** Opens a file as UTF-8 text. */
public final class Text {
    private Text() {}

    /** For formats that are read line by line. */
    public static Reader lines(Input input) throws IOException {
        return new InputStreamReader(new LineLimit(bytes(input)), UTF_8);
    }

    /** For JSON, which may be a single line of any length. */
    public static Reader unbroken(Input input) throws IOException {
        return new InputStreamReader(bytes(input), UTF_8);
    }

    /** A failure to read, as the user should see it. */
    public static KithException failure(Input input, IOException cause) {
        String reason;
        if (cause instanceof UnreadableText) {
            reason = cause.getMessage();
        } else if (cause instanceof NoSuchFileException) {
            reason = "does not exist.";
        } else if (cause instanceof AccessDeniedException) {
            reason = "cannot be read: permission is denied.";
        } else if (cause instanceof EOFException) {
            reason = "is truncated: its compressed data ends early. Download or copy it again.";
        } else {
            reason = "cannot be read, and may be damaged or truncated: " + cause.getMessage() + ".";
        }
        return new KithException(quote(input.name()) + " " + reason);
    }

    private static InputStream bytes(Input input) throws IOException {
        InputStream stored = input.opener().open();
        try {
            return BOMInputStream.builder()
                    .setInputStream(Compression.unpack(stored))
                    .get();
        } catch (IOException e) {
            stored.close();
            throw e;
        }
    }
}
