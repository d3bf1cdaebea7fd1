package bio.kith.io.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** Unpacks gzip, bzip2 and zip, which are known by their first bytes. */
final class Compression {
    private static final int BUFFER = 1 << 16;

    private Compression() {}

    static InputStream unpack(InputStream stored) throws IOException {
        BoundedInputStream counted =
                BoundedInputStream.builder().setInputStream(stored).get();
        InputStream in = new BufferedInputStream(counted, BUFFER);
        in.mark(8);
        String magic = new String(in.readNBytes(8), ISO_8859_1);
        in.reset();
        if (magic.startsWith("\u001f\u008b")) {
            return new ExpansionLimit(new GzipCompressorInputStream(in, true), counted::getCount);
        }
        if (magic.matches("(?s)BZh[1-9](1AY&|\u0017rE8)")) {
            return new ExpansionLimit(new BZip2CompressorInputStream(in, true), counted::getCount);
        }
        if (magic.startsWith("PK\u0003\u0004")) {
            return new ExpansionLimit(OnlyZipEntry.open(in), counted::getCount);
        }
        if (magic.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            throw new UnreadableText("is an old or encrypted Excel workbook. Save the sheet as CSV UTF-8.");
        }
        if (magic.startsWith("\u00fd7zXZ")
                || magic.startsWith("(\u00b5/\u00fd")
                || magic.startsWith("7z\u00bc\u00af")) {
            throw new UnreadableText("is packed with xz, zstd or 7-Zip. Unpack it, or use gzip, bzip2 or zip.");
        }
        return in;
    }
}
