package bio.kith.io.text;

import bio.kith.base.Wording;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Stops an over-long line before it is held in memory. It looks only at the two ends of each block. */
final class LineLimit extends ProxyInputStream {
    private int unfinished;

    LineLimit(InputStream text) {
        super(text);
    }

    @Override
    public int read(byte[] block, int offset, int length) throws IOException {
        int count = super.read(block, offset, Math.min(length, Limits.LINE_BYTES));
        int first = 0;
        while (first < count && !endsLine(block[offset + first])) {
            first++;
        }
        unfinished += first;
        if (unfinished > Limits.LINE_BYTES) {
            throw new UnreadableText("has a line of more than " + Wording.count(Limits.LINE_BYTES, "byte") + ".");
        }
        if (first < count) {
            unfinished = 0;
            while (!endsLine(block[offset + count - 1 - unfinished])) {
                unfinished++;
            }
        }
        return count;
    }

    private static boolean endsLine(byte b) {
        return b == '\n' || b == '\r';
    }
}
