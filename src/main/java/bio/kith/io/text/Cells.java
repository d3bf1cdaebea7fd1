package bio.kith.io.text;

import bio.kith.io.MalformedRow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One row's cells, without the space around them. A cell that the row lacks is empty. */
public record Cells(List<String> values) {
    /** Splits a line of a database's own format. These have no quoting, so a {@code "} is an ordinary character. */
    public static Cells ofTabs(String line) {
        return new Cells(Arrays.asList(line.split("\t", -1)));
    }

    /** The cell at an index, which is negative for a column that the file lacks. */
    public String get(int index) {
        return index >= 0 && index < values.size() ? trim(values.get(index)) : "";
    }

    /** The cell, or null if it is empty or a dash. */
    public @Nullable String optional(int index) {
        String cell = get(index);
        return cell.isEmpty() || cell.equals("-") ? null : cell;
    }

    /** The values of a cell that separates them with bars. */
    public List<String> list(int index) {
        String cell = optional(index);
        return cell == null ? List.of() : split(cell, "|");
    }

    public int size() {
        return values.size();
    }

    /** The number of cells up to the last that is not empty. */
    public int width() {
        int width = values.size();
        while (width > 0 && get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    public List<String> trimmed() {
        return IntStream.range(0, width()).mapToObj(this::get).toList();
    }

    public Cells require(int columns, String format) {
        if (values.size() < columns) {
            throw new MalformedRow("a " + format + " row has at least " + columns
                    + " tab-separated columns, and this has " + values.size());
        }
        return this;
    }

    /** The pieces between any of the separators that are not empty. */
    public static List<String> split(String cell, String separators) {
        List<String> pieces = new ArrayList<>();
        for (String piece : StringUtils.split(cell, separators)) {
            String trimmed = trim(piece);
            if (!trimmed.isEmpty()) {
                pieces.add(trimmed);
            }
        }
        return pieces;
    }

    /** Also removes the no-break and zero-width spaces that text gains when it is pasted from a web page. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || (c >= 0xa0 && (Character.isSpaceChar(c) || c == 0x200b || c == 0xfeff));
    }
}
