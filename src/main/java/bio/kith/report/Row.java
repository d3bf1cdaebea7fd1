package bio.kith.report;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A row of a query's result, or a map inside one. */
record Row(Map<?, ?> cells) {
    String text(String column) {
        return String.valueOf(cells.get(column));
    }

    double number(String column) {
        return ((Number) cell(column)).doubleValue();
    }

    long count(String column) {
        return ((Number) cell(column)).longValue();
    }

    List<?> list(String column) {
        return (List<?>) cell(column);
    }

    Row map(String column) {
        return new Row((Map<?, ?>) cell(column));
    }

    private Object cell(String column) {
        return Objects.requireNonNull(cells.get(column), column);
    }
}
