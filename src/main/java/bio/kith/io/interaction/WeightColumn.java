package bio.kith.io.interaction;

import static bio.kith.base.Wording.quote;

import bio.kith.base.Wording;
import bio.kith.io.MalformedRow;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.table.Columns;
import bio.kith.io.table.NumberColumn;
import bio.kith.io.table.Role;
import bio.kith.io.table.Table;
import bio.kith.io.table.TableKeys;
import bio.kith.io.text.Cells;
import java.math.BigDecimal;
import java.util.List;

/** A table's weights, brought to the range from 0 to 1 by one rule for the whole file. */
final class WeightColumn {
    private static final double PERCENT = 100;
    private static final double STRING_SCALE = 1000;

    private final Reading reading;
    private final Table table;
    private final NumberColumn numbers;
    private final boolean inverted;

    /** NaN until the file's end, if nothing needs it sooner. */
    private double divisor;

    private double largest;
    private long missing;

    WeightColumn(Reading reading, Table table) {
        this.reading = reading;
        this.table = table;
        Columns columns = table.columns();
        List<Integer> unread = columns.unread();
        if (!columns.haveHeader()
                && columns.isOpen(Role.WEIGHT)
                && unread.size() == 1
                && columns.values(unread.get(0)).stream().anyMatch(cell -> cell.matches("[-+.,\\deE%]*\\d%?"))) {
            columns.assign(Role.WEIGHT, unread.get(0));
        }
        numbers = table.numbers(columns.of(Role.WEIGHT), "weight");
        inverted = reading.config().get(TableKeys.INVERT_WEIGHT);
        divisor = reading.config().find(TableKeys.WEIGHT_SCALE).orElse(inverted ? 1 : Double.NaN);
        if (!Double.isNaN(divisor) && !columns.has(Role.WEIGHT)) {
            throw reading.fault("has no weight column to scale or invert. Name one, as in columns: {weight: 'FDR'}.");
        }
    }

    /** Whether {@code minWeight} would otherwise meet weights whose scale is not known yet. */
    boolean needsScaleFirst() {
        return Double.isNaN(divisor)
                && table.columns().has(Role.WEIGHT)
                && reading.config().isSet(ReaderKeys.MIN_WEIGHT);
    }

    void takeScaleOf(WeightColumn wholeFile) {
        divisor = wholeFile.divisorByRule();
    }

    /** NaN if the row has none. */
    double of(Cells row) {
        String cell = table.cell(row, Role.WEIGHT);
        if (cell.isEmpty()) {
            missing++;
            return Double.NaN;
        }
        double value = numbers.parse(cell);
        if (value < 0) {
            throw new MalformedRow("the weight " + quote(cell)
                    + " is negative; if the column is no confidence, give it the role 'score' in 'columns'");
        }
        if (value > divisor) {
            throw new MalformedRow(
                    "the weight " + quote(cell) + " is above the scale of " + plain(divisor) + "; set weightScale");
        }
        largest = Math.max(largest, value);
        double scaled = Double.isNaN(divisor) ? value : value / divisor;
        return inverted ? 1 - scaled : scaled;
    }

    void finish() {
        Columns columns = table.columns();
        if (!columns.has(Role.WEIGHT)) {
            columns.unread().stream()
                    .filter(column -> columns.shape(column).isNumber())
                    .findFirst()
                    .ifPresent(
                            column -> reading.tally()
                                    .note(
                                            "The interactions have no weights: a column such as "
                                                    + columns.label(column)
                                                    + " is never taken as one unasked. Use it with 'filter', or with 'columns' and 'invertWeight'."));
            return;
        }
        if (Double.isNaN(divisor)) {
            divisor = divisorByRule();
            if (divisor != 1) {
                reading.sink().divideWeights(divisor);
            }
        }
        reading.tally()
                .note("Weights are " + (inverted ? "1 minus " : "") + columns.label(columns.of(Role.WEIGHT))
                        + (divisor == 1 ? " as written" : " divided by " + plain(divisor)) + "; the largest value is "
                        + plain(largest) + ".");
        if (missing > 0) {
            reading.tally().warn("The weight is empty in " + Wording.count(missing, "row") + ", loaded without one.");
        }
    }

    private double divisorByRule() {
        return largest > PERCENT && largest <= STRING_SCALE ? STRING_SCALE : Math.max(1, largest);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
