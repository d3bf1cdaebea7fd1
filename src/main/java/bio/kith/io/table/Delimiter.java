package bio.kith.io.table;

import bio.kith.config.Config;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Limits;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** What separates a table's cells, in order of preference where several would do. */
public enum Delimiter {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    BAR('|'),
    SPACE(' ');

    private static final int SAMPLE_ROWS = 1000;

    final char character;

    Delimiter(char character) {
        this.character = character;
    }

    /** The delimiter under which a header names the columns, else the one that splits most rows alike. */
    static Delimiter detect(Head head, Schema schema, Config config) {
        Delimiter best = TAB;
        double bestShare = 0;
        for (Delimiter delimiter : values()) {
            if (head.first().equals("sep=" + delimiter.character)) {
                return delimiter;
            }
        }
        for (Delimiter delimiter : values()) {
            // A list of categories has one column, whose values hold spaces.
            if (delimiter == SPACE && (schema.leastColumns() == 1 || bestShare > 0)) {
                break;
            }
            List<Row> rows = delimiter.sample(head);
            if (Header.named(rows, schema, config)
                    .filter(row -> row.filled() > 1)
                    .isPresent()) {
                return delimiter;
            }
            double share = shareSplitAlike(rows);
            // A tab is never part of a name, as the other characters may be.
            if (share > bestShare && !(best == TAB && bestShare > 0)) {
                best = delimiter;
                bestShare = share;
            }
        }
        return best;
    }

    /** The rows of the file's head that are not blank. */
    List<Row> sample(Head head) {
        try (CsvReader<CsvRecord> records = parser().ofCsvRecord(head.text())) {
            return records.stream()
                    .map(this::row)
                    .filter(row -> row.cells().width() > 0)
                    .limit(SAMPLE_ROWS)
                    .toList();
        } catch (CsvParseException | IOException notThisDelimiter) {
            return List.of();
        }
    }

    CsvReader.CsvReaderBuilder parser() {
        return CsvReader.builder()
                .fieldSeparator(character)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .maxBufferSize(2 * Limits.LINE_BYTES);
    }

    Row row(CsvRecord record) {
        List<String> cells = record.getFields();
        if (this == SPACE) {
            cells = new ArrayList<>(cells);
            cells.removeIf(String::isEmpty);
            if (cells.size() > 1 && cells.get(0).equals("#")) {
                cells.set(0, "#" + cells.remove(1));
            }
        }
        for (int i = 0; i < cells.size(); i++) {
            // People type a space after the comma, and then the parser sees no opening quote.
            if (cells.get(i).startsWith(" \"")) {
                cells = cells.stream()
                        .map(cell -> StringUtils.unwrap(cell.strip(), '"'))
                        .toList();
            }
        }
        return new Row(record.getStartingLineNumber(), new Cells(cells));
    }

    /** Zero unless at least half the rows split. */
    private static double shareSplitAlike(List<Row> rows) {
        List<Integer> sizes = rows.stream()
                .filter(row -> !row.isComment())
                .map(row -> row.cells().size())
                .toList();
        Map<Integer, Long> split = sizes.stream()
                .filter(size -> size > 1)
                .collect(Collectors.groupingBy(size -> size, Collectors.counting()));
        long all = split.values().stream().mapToLong(Long::longValue).sum();
        return all == 0 || 2 * all < sizes.size() ? 0 : (all + Collections.max(split.values())) / (2.0 * sizes.size());
    }
}
