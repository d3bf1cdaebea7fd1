package bio.kith.io.table;

import static bio.kith.base.Wording.quote;

import bio.kith.io.MalformedRow;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads one column's numbers, with a decimal point or a decimal comma. */
public final class NumberColumn {
    /** 1,234 and 1.234 are a thousand and more in one country, and little over one in the next. */
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}[.,]\\d{3}");

    private static final char MINUS_SIGN = 0x2212;

    private final String what;
    private final boolean commaIsDecimal;
    private final boolean pointIsDecimal;

    NumberColumn(String what, List<String> sample, Delimiter delimiter) {
        this.what = what;
        commaIsDecimal = showsDecimal(sample, ',');
        boolean hundreds = sample.stream().anyMatch(cell -> cell.length() == 3 && Values.isDigits(cell));
        pointIsDecimal =
                showsDecimal(sample, '.') || (!commaIsDecimal && !hundreds && delimiter != Delimiter.SEMICOLON);
    }

    public double parse(String cell) {
        boolean decimal = cell.indexOf(',') >= 0 ? commaIsDecimal : pointIsDecimal;
        if (!decimal && MAYBE_THOUSANDS.matcher(cell).matches()) {
            throw new MalformedRow("the " + what + " " + quote(cell) + " may have a decimal mark or a thousands"
                    + " separator; write it without the separator, or with another number of decimals");
        }
        double number = lenient(cell);
        if (Double.isNaN(number)) {
            throw new MalformedRow("the " + what + " " + quote(cell) + " is not a number");
        }
        return number;
    }

    /** The number, taking any mark as a decimal one, or NaN. */
    static double lenient(String cell) {
        String plain = cell.replace(',', '.').replace(MINUS_SIGN, '-');
        return plain.endsWith("%")
                ? Values.numberOrNaN(Cells.trim(StringUtils.chop(plain))) / 100
                : Values.numberOrNaN(plain);
    }

    private static boolean showsDecimal(List<String> sample, char mark) {
        return sample.stream()
                .anyMatch(cell -> cell.indexOf(mark) >= 0
                        && !Double.isNaN(lenient(cell))
                        && !MAYBE_THOUSANDS.matcher(cell).matches());
    }
}
