package bio.kith.io.interaction;

import bio.kith.io.text.Cells;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** One value of a MITAB cell: {@code database:value(description)}, where any part may be quoted. */
record MitabField(String database, String value, String description) {
    static List<MitabField> in(Cells row, int column) {
        return row.list(column).stream().map(MitabField::parse).toList();
    }

    /** A controlled term's name if the file gives it, and otherwise its id. */
    String label() {
        return !description.isEmpty() ? description : database.equals("mi") ? "MI:" + value : value;
    }

    private static MitabField parse(String field) {
        int colon = field.indexOf(':');
        String rest = field.substring(colon + 1);
        int closingQuote = rest.startsWith("\"") ? rest.indexOf('"', 1) : 0;
        int open = rest.endsWith(")") ? rest.indexOf('(', Math.max(0, closingQuote)) : -1;
        return new MitabField(
                unquote(field.substring(0, Math.max(0, colon))).toLowerCase(Locale.ROOT),
                unquote(open < 0 ? rest : rest.substring(0, open)),
                open < 0 ? "" : unquote(rest.substring(open + 1, rest.length() - 1)));
    }

    private static String unquote(String text) {
        return StringUtils.strip(text, "\" ");
    }
}
