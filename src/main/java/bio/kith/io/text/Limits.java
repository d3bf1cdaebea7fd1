package bio.kith.io.text;

/** The sizes at which a file is refused. Real files stay far below them. */
public final class Limits {
    public static final int LINE_BYTES = 2_000_000;

    /** Gene and interaction files shrink 5 to 50 times. */
    public static final int EXPANSION = 200;

    /** Up to this size a file may expand by any factor. */
    public static final long FREE_BYTES = 32_000_000;

    private Limits() {}

    public static boolean isBomb(long packedBytes, long unpackedBytes) {
        return unpackedBytes > FREE_BYTES && unpackedBytes / EXPANSION > packedBytes;
    }

    public static UnreadableText bomb() {
        return new UnreadableText("unpacks to more than " + EXPANSION
                + " times its size, as a decompression bomb does. If it is real data, unpack it first.");
    }
}
