package bio.kith.io.text;

import java.io.IOException;

/** Why a file's bytes give no text. The message completes a sentence that starts with the file's name. */
public final class UnreadableText extends IOException {
    private static final long serialVersionUID = 1;

    public UnreadableText(String reason) {
        super(reason);
    }
}
