package bio.kith.cli;

import static bio.kith.base.Wording.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import bio.kith.base.Wording;
import bio.kith.io.Input;
import bio.kith.io.text.Limits;
import bio.kith.io.text.Text;
import bio.kith.io.text.UnreadableText;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Presents a sheet of an xlsx workbook as tab-separated text, whose line numbers are the sheet's row numbers. */
public final class Workbooks {
    private static final int MOST_ROWS = 1 << 20;
    private static final int MOST_TEXT_BYTES = 256_000_000;
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, false);

    /** Excel shows 15 digits and stores 17, so that 0.07 may be held as 7.0000000000000007E-2. */
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    private static final DateTimeFormatter DAY_AND_MONTH = DateTimeFormatter.ofPattern("d-MMM", Locale.ENGLISH);
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*]|\\\\.");

    private Workbooks() {}

    /** Tells by the content. A file that cannot be opened is no workbook, and its reader will say why. */
    public static boolean isWorkbook(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            return zip.getEntry("[Content_Types].xml") != null
                    && zip.stream().anyMatch(entry -> entry.getName().startsWith("xl/"));
        } catch (IOException | IllegalArgumentException notAZip) {
            return false;
        }
    }

    /** @param sheet its name or number; null will do if only one visible sheet has content */
    public static Input input(Path file, @Nullable String sheet) {
        Input stored = Input.of(file);
        try {
            refuseBomb(file);
            byte[] text = text(file, sheet);
            return new Input(stored.name(), () -> new ByteArrayInputStream(text));
        } catch (IOException e) {
            throw Text.failure(stored, e);
        } catch (RuntimeException e) {
            // The library reports damaged XML with several kinds of unchecked exception.
            throw Text.failure(stored, new IOException(e.getMessage(), e));
        }
    }

    /** The sizes that an archive declares may be false, so its entries are measured. */
    private static void refuseBomb(Path file) throws IOException {
        long allowed = Math.max(Limits.FREE_BYTES, Files.size(file) * Limits.EXPANSION);
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    allowed -= IOUtils.skip(in, allowed + 1);
                }
                if (allowed < 0) {
                    throw Limits.bomb();
                }
            }
        }
    }

    private static byte[] text(Path file, @Nullable String sheet) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (ReadableWorkbook workbook = new ReadableWorkbook(file.toFile(), WITH_FORMATS);
                Stream<Row> rows = (sheet == null ? onlySheet(workbook) : named(workbook, sheet)).openStream()) {
            int line = 1;
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); line++) {
                Row row = each.next();
                if (row.getRowNum() > MOST_ROWS || text.size() > MOST_TEXT_BYTES) {
                    throw new UnreadableText("has a sheet that is too large. Save it as CSV UTF-8.");
                }
                for (; line < row.getRowNum(); line++) {
                    text.write('\n');
                }
                // The last tab marks even a sheet of one column as tab-separated.
                text.writeBytes(row.stream()
                        .map(Workbooks::field)
                        .collect(Collectors.joining("\t", "", "\t\n"))
                        .getBytes(UTF_8));
            }
        }
        return text.toByteArray();
    }

    private static Sheet onlySheet(ReadableWorkbook workbook) throws IOException {
        List<Sheet> filled = new ArrayList<>();
        for (Sheet sheet : workbook.getSheets().toList()) {
            try (Stream<Row> rows = sheet.openStream()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE
                        && rows.anyMatch(row -> row.getFirstNonEmptyCell().isPresent())) {
                    filled.add(sheet);
                }
            }
        }
        if (filled.size() != 1) {
            throw new UnreadableText(
                    filled.isEmpty()
                            ? "has no visible sheet with content."
                            : "has the sheets "
                                    + Wording.list(
                                            filled.stream().map(Sheet::getName).toList())
                                    + ". Choose one with --sheet.");
        }
        return filled.get(0);
    }

    private static Sheet named(ReadableWorkbook workbook, String name) throws IOException {
        List<Sheet> sheets = workbook.getSheets().toList();
        return sheets.stream()
                .filter(sheet -> sheet.getName().equalsIgnoreCase(name))
                .findFirst()
                .or(() -> sheets.stream()
                        .filter(sheet -> String.valueOf(sheet.getIndex() + 1).equals(name))
                        .findFirst())
                .orElseThrow(() -> new UnreadableText("has no sheet " + quote(name) + ". "
                        + Wording.suggest(
                                name, sheets.stream().map(Sheet::getName).toList())));
    }

    private static String field(@Nullable Cell cell) {
        String text = cell == null ? "" : StringUtils.replaceChars(shown(cell), "\t\r\n", "   ");
        return text.stripLeading().startsWith("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    private static String shown(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getValue() == null ? "" : cell.getText();
        }
        String format = LITERALS.matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
        if (format.contains("d") || format.contains("yy") || format.contains("mmm")) {
            // A date with no year is what Excel makes of SEPT2.
            LocalDate date = cell.asDate().toLocalDate();
            return format.contains("y") ? date.toString() : DAY_AND_MONTH.format(date);
        }
        BigDecimal rounded = number.round(SHOWN_DIGITS).stripTrailingZeros();
        if (Math.abs(rounded.scale()) > SHOWN_DIGITS.getPrecision()) {
            return rounded.toString();
        }
        // A format such as 00 is how a sheet keeps the zero of category 01.
        return format.matches("0+") && rounded.scale() <= 0 && rounded.signum() >= 0
                ? StringUtils.leftPad(rounded.toPlainString(), format.length(), '0')
                : rounded.toPlainString();
    }
}
