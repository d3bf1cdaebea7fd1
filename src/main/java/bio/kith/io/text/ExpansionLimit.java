package bio.kith.io.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongSupplier;
import org.apache.commons.io.input.ProxyInputStream;

/** Stops a decompression bomb. */
final class ExpansionLimit extends ProxyInputStream {
    private final LongSupplier packedBytes;
    private long unpackedBytes;

    ExpansionLimit(InputStream unpacked, LongSupplier packedBytes) {
        super(unpacked);
        this.packedBytes = packedBytes;
    }

    @Override
    protected void afterRead(int bytes) throws IOException {
        unpackedBytes += Math.max(0, bytes);
        if (Limits.isBomb(packedBytes.getAsLong(), unpackedBytes)) {
            throw Limits.bomb();
        }
    }
}
