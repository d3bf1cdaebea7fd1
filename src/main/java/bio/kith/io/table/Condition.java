package bio.kith.io.table;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** One condition of the {@code filter} key. */
public record Condition(String column, String operator, String value) {
    private static final Pattern FORM = Pattern.compile("(.+?)(<=|>=|!=|==|=|<|>)(?![<>=])(.*)");

    static Condition parse(String text) {
        Matcher form = FORM.matcher(text);
        if (form.matches()) {
            Condition condition = new Condition(unquote(form.group(1)), form.group(2), unquote(form.group(3)));
            if (!condition.orders() || !Double.isNaN(Values.numberOrNaN(condition.value))) {
                return condition;
            }
        }
        throw new KithException("'filter' must be a column, then <, <=, > or >= and a number, or = or != and a value,"
                + " such as 'FDR <= 0.05'; not " + quote(text) + ". Give several conditions as a list.");
    }

    /** A cell without a value is neither above nor below a limit. */
    Predicate<Cells> on(int index, NumberColumn numbers) {
        double limit = Values.numberOrNaN(value);
        if (!orders()) {
            boolean wanted = !operator.equals("!=");
            return row ->
                    wanted == (row.get(index).equalsIgnoreCase(value) || NumberColumn.lenient(row.get(index)) == limit);
        }
        return row -> {
            double number = Values.isPlaceholder(row.get(index)) ? Double.NaN : numbers.parse(row.get(index));
            return switch (operator) {
                case "<" -> number < limit;
                case "<=" -> number <= limit;
                case ">" -> number > limit;
                default -> number >= limit;
            };
        };
    }

    private boolean orders() {
        return operator.startsWith("<") || operator.startsWith(">");
    }

    private static String unquote(String text) {
        return StringUtils.strip(text, " '\"`");
    }
}
