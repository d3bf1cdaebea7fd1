package bio.kith.io.text;

import bio.kith.io.Input;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The start of a file, from which its format and layout are decided.
 *
 * @param text whole lines, unless the first alone fills the sample
 * @param lines those that are not blank
 */
public record Head(String text, List<String> lines) {
    private static final int CHARACTERS = 1 << 18;
    private static final int MOST_LINES = 1000;
    private static final Pattern MARKUP =
            Pattern.compile("(?i)\\s*<(!doctype|html|head|body|h1|title|\\?xml|!--|error)");

    public static Head of(Input input) throws IOException {
        char[] sample = new char[CHARACTERS];
        String text;
        try (Reader reader = Text.unbroken(input)) {
            text = new String(sample, 0, IOUtils.read(reader, sample));
        }
        if (text.indexOf(0) >= 0) {
            throw new UnreadableText("holds NUL bytes, so it is UTF-16 (Excel's \"Unicode Text\"), a tar archive or"
                    + " other binary data. Save it as UTF-8 text.");
        }
        if (MARKUP.matcher(text).lookingAt()) {
            throw new UnreadableText("is an HTML or XML page, not data that Kith reads."
                    + " A failed download often leaves an error page: download the file again.");
        }
        int lastBreak = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
        if (text.length() == CHARACTERS && lastBreak > 0) {
            text = text.substring(0, lastBreak + 1);
        } else if (text.length() < CHARACTERS && text.isBlank()) {
            throw new UnreadableText("is empty.");
        }
        return new Head(
                text,
                text.lines().filter(line -> !line.isBlank()).limit(MOST_LINES).toList());
    }

    /** The first line that is not blank. */
    public String first() {
        return lines.isEmpty() ? "" : lines.get(0);
    }

    /** The lines that are no comments. */
    public List<String> data() {
        return lines.stream().filter(line -> !isComment(line)).toList();
    }

    /** The tab-separated cells of the first line that is no comment. */
    public Cells firstRow() {
        return Cells.ofTabs(data().stream().findFirst().orElse(""));
    }

    public Optional<String> lineStarting(String prefix) {
        return lines.stream()
                .filter(line -> StringUtils.left(line, prefix.length()).equalsIgnoreCase(prefix))
                .findFirst();
    }

    public static boolean isComment(String line) {
        return line.startsWith("#") || line.startsWith("!");
    }
}
