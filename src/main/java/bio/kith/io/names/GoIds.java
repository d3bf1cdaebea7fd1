package bio.kith.io.names;

import static bio.kith.base.Wording.quote;

import bio.kith.io.MalformedRow;
import bio.kith.io.text.Values;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** GO term ids. */
public final class GoIds {
    private static final Pattern ANYWHERE = Pattern.compile("(?i)(?<![a-z0-9])GO(?::\\s?(\\d+)|_(\\d{7}))(?![a-z0-9])");

    private GoIds() {}

    public static boolean isGo(String id) {
        return id.startsWith("GO:");
    }

    /** A cell that must hold exactly one id. */
    public static String require(String cell) {
        if (!isPlain(cell)) {
            throw new MalformedRow(quote(cell) + " is no GO id");
        }
        return cell;
    }

    /** The ids in a cell, whatever stands between them: {@code nucleus [GO:0005634]; GO:0005515(InterPro)}. */
    public static List<String> in(String cell) {
        if (isPlain(cell)) {
            return List.of(cell);
        }
        return ANYWHERE.matcher(cell)
                .results()
                .map(id -> "GO:" + Objects.requireNonNullElse(id.group(1), id.group(2)))
                .toList();
    }

    private static boolean isPlain(String cell) {
        return isGo(cell) && cell.length() <= 20 && Values.isDigits(cell.substring(3));
    }
}
