package bio.kith.io.text;

import static bio.kith.base.Wording.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** The one data file of a zip archive. A second one is an error, since reading only the first would drop it. */
final class OnlyZipEntry extends ProxyInputStream {
    private final ZipInputStream zip;
    private final String name;

    private OnlyZipEntry(ZipInputStream zip, String name) {
        super(zip);
        this.zip = zip;
        this.name = name;
    }

    static InputStream open(InputStream archive) throws IOException {
        ZipInputStream zip = new ZipInputStream(archive, ISO_8859_1);
        String name = nextFile(zip);
        if (name == null) {
            throw new UnreadableText("is a zip archive that holds no file, or is truncated.");
        }
        if (name.matches("\\[Content_Types]\\.xml|(xl|_rels|docProps)/.*")) {
            throw new UnreadableText(
                    "is an Excel workbook, which only bin/kith import reads. Use that, or save the sheet as CSV UTF-8.");
        }
        return new OnlyZipEntry(zip, name);
    }

    @Override
    protected void afterRead(int bytes) throws IOException {
        String second = bytes < 0 ? nextFile(zip) : null;
        if (second != null) {
            throw new UnreadableText("is a zip archive of several files (" + quote(name) + ", " + quote(second)
                    + "). Unpack it and import each file.");
        }
    }

    private static @Nullable String nextFile(ZipInputStream zip) throws IOException {
        try {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = entry.getName();
                if (!entry.isDirectory() && !name.startsWith("__MACOSX/") && !name.endsWith(".DS_Store")) {
                    return name;
                }
                // Moving on would inflate the entry unseen by the expansion limit.
                if (IOUtils.skip(zip, Limits.FREE_BYTES) == Limits.FREE_BYTES) {
                    throw Limits.bomb();
                }
            }
            return null;
        } catch (IllegalArgumentException badName) {
            throw new ZipException("an entry's name is damaged");
        }
    }
}
