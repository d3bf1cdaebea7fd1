package bio.kith.io.table;

import bio.kith.io.names.BareNames;
import bio.kith.io.names.GoIds;
import bio.kith.io.text.Values;
import bio.kith.model.EvidenceFilter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a cell looks like. It is all there is to go by where a table has no header. */
public enum Shape {
    EMPTY,
    INTEGER,
    FRACTION,
    GO_TERM,
    EVIDENCE_CODE,
    DATABASE_ID,
    WORD;

    private static final Pattern CATEGORY_NUMBER = Pattern.compile("\\d\\d(\\.\\d\\d)++");

    static Shape of(String cell) {
        if (Values.isPlaceholder(cell)) {
            return EMPTY;
        }
        if (Values.isDigits(cell) || CATEGORY_NUMBER.matcher(cell).matches()) {
            return INTEGER;
        }
        if (!Double.isNaN(NumberColumn.lenient(cell))) {
            return FRACTION;
        }
        if (!GoIds.in(cell).isEmpty()) {
            return GO_TERM;
        }
        if (EvidenceFilter.isCode(cell) || cell.startsWith("ECO:")) {
            return EVIDENCE_CODE;
        }
        return BareNames.isDatabaseId(cell) ? DATABASE_ID : WORD;
    }

    /** The commonest shape among the cells that are not empty. */
    static Shape ofMost(List<String> cells) {
        Map<Shape, Integer> counts = new EnumMap<>(Shape.class);
        cells.stream()
                .map(Shape::of)
                .filter(shape -> shape != EMPTY)
                .forEach(shape -> counts.merge(shape, 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(EMPTY);
    }

    public boolean isNumber() {
        return this == INTEGER || this == FRACTION;
    }
}
