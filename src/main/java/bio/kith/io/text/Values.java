package bio.kith.io.text;

import static bio.kith.base.Wording.quote;

import bio.kith.io.MalformedRow;
import bio.kith.model.Organism;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers, dates, taxa and identifiers in cells. Each is checked, and a bad one makes its row malformed. */
public final class Values {
    private static final int LONGEST_IDENTIFIER = 500;
    private static final char UNDECODABLE = 0xfffd;
    private static final Set<String> PLACEHOLDERS = Set.of(
            "", "-", "--", "\u2013", "\u2014", ".", "?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None",
            "\\N", "#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!");
    private static final Pattern DATE = Pattern.compile("(\\d{4})[-/]?(\\d\\d)[-/]?(\\d\\d)(?:[T ].*)?");

    private Values() {}

    /** Whether a cell is one of the ways in which people and programs write that there is no value. */
    public static boolean isPlaceholder(String cell) {
        return PLACEHOLDERS.contains(cell);
    }

    public static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** A finite decimal number, or NaN. Java's own parser would also take {@code 1d} and {@code Infinity}. */
    public static double numberOrNaN(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < '0' || c > '9') && ".-+eE".indexOf(c) < 0) {
                return Double.NaN;
            }
        }
        try {
            double number = text.isEmpty() ? Double.NaN : Double.parseDouble(text);
            return Double.isFinite(number) ? number : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    public static double number(String text, String what) {
        double number = numberOrNaN(text);
        if (Double.isNaN(number)) {
            throw new MalformedRow("the " + what + " " + quote(text) + " is not a number");
        }
        return number;
    }

    public static double notNegative(double number, String what) {
        if (number < 0) {
            throw new MalformedRow("the " + what + " " + number + " is negative");
        }
        return number;
    }

    /** A date with its year first, the only order that is not ambiguous. Null for an empty cell. */
    public static @Nullable LocalDate date(String text) {
        if (isPlaceholder(text)) {
            return null;
        }
        Matcher date = DATE.matcher(text);
        if (!date.matches()) {
            throw new MalformedRow("the date " + quote(text) + " is not written as 2024-01-31 or 20240131");
        }
        try {
            return LocalDate.of(
                    Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2)), Integer.parseInt(date.group(3)));
        } catch (DateTimeException e) {
            throw new MalformedRow("the date " + quote(text) + " is not in the calendar");
        }
    }

    /** The canonical taxon of {@code 9606}, {@code taxon:9606} or {@code NCBITaxon:9606}. */
    public static int taxon(String text) {
        if (isPlaceholder(text)) {
            return Organism.UNKNOWN;
        }
        String digits = text.substring(text.indexOf(':') + 1);
        if (!isDigits(digits) || digits.length() > 9) {
            throw new MalformedRow(quote(text) + " is no NCBI taxon id");
        }
        return Organism.canonical(Integer.parseInt(digits));
    }

    /** Text that will key a node, where a replaced byte could make two names one. */
    public static String identifier(String text, String what) {
        if (text.isEmpty() || text.equals("-")) {
            throw new MalformedRow("the " + what + " is missing");
        }
        if (text.indexOf(UNDECODABLE) >= 0) {
            throw new MalformedRow(
                    "the " + what + " " + quote(text) + " has bytes that are not UTF-8; save the file as UTF-8");
        }
        if (text.length() > LONGEST_IDENTIFIER) {
            throw new MalformedRow("the " + what + " is longer than " + LONGEST_IDENTIFIER + " characters");
        }
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                throw new MalformedRow(
                        "the " + what + " " + quote(text) + " holds a tab, line break or control character");
            }
        }
        return text;
    }
}
