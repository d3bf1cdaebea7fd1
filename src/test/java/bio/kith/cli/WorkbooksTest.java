package bio.kith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bio.kith.base.KithException;
import bio.kith.io.AnnotationRecord;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.io.Loaded;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbooksTest {
    @TempDir
    Path folder;

    @Test
    void aSheetReadsLikeItsTextWithItsRowNumbers() throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Screen");
            row(sheet, 0, "Table S2, all baits");
            row(sheet, 2, "Bait", "Prey", "Score", "Note");
            row(sheet, 3, "TP53", 4193, 0.07, "\"open\nquote");
            row(sheet, 5, "TP53", LocalDate.of(2024, 9, 2), 1);
            sheet.style(5, 1).format("d-mmm").set();
            book.newWorksheet("Sheet2");
        });
        assertThat(Workbooks.isWorkbook(file)).isTrue();
        Input input = Workbooks.input(file, null);
        Loaded loaded = Loaded.of(Content.INTERACTIONS, input);
        assertThat(input.name()).isEqualTo("book.xlsx");
        assertThat(loaded.edges()).containsExactly("TP53 4193 0.07", "TP53 2-Sep 1.0");
        assertThat(loaded.tally.warnings()).singleElement().asString().contains("Line 6", "'2-Sep'");
    }

    @Test
    void datesAndPaddedNumbersReadAsShown() throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Labels");
            row(sheet, 0, "protein", "category", "date");
            row(sheet, 1, "P1", 1, LocalDate.of(2020, 1, 31));
            sheet.style(1, 1).format("00").set();
            sheet.style(1, 2).format("dd/mm/yyyy").set();
        });
        AnnotationRecord said = Loaded.of(Content.ANNOTATIONS, Workbooks.input(file, null))
                .labels
                .get(0)
                .said();
        assertThat(said.term()).isEqualTo("01");
        assertThat(said.date()).isEqualTo(LocalDate.of(2020, 1, 31));
    }

    @Test
    void oneOfSeveralSheetsMustBeChosen() throws IOException {
        Path file = workbook(book -> {
            row(book.newWorksheet("Legend"), 0, "About these data");
            row(book.newWorksheet("Pairs"), 0, "P1", "P2");
        });
        assertThatThrownBy(() -> Workbooks.input(file, null)).hasMessageContaining("'Legend', 'Pairs'");
        assertThatThrownBy(() -> Workbooks.input(file, "Pair")).hasMessageContaining("Did you mean 'Pairs'?");
        for (String sheet : List.of("pairs", "2")) {
            assertThat(Loaded.of(Content.INTERACTIONS, Workbooks.input(file, sheet))
                            .edges())
                    .containsExactly("P1 P2");
        }
    }

    @Test
    void aProcedureSaysWhereWorkbooksAreRead() throws IOException {
        Path file = workbook(book -> row(book.newWorksheet("Pairs"), 0, "P1", "P2"));
        assertThatThrownBy(() -> Loaded.of(Content.INTERACTIONS, Input.of(file)))
                .hasMessageContaining("Excel workbook, which only bin/kith import reads");
    }

    @Test
    void whatIsNoWorkbookIsRefused() throws IOException {
        Path text = Files.writeString(folder.resolve("text.xlsx"), "P1,P2\n");
        assertThat(Workbooks.isWorkbook(text)).isFalse();
        assertThat(Workbooks.isWorkbook(folder.resolve("absent.xlsx"))).isFalse();
        assertThatThrownBy(() -> Workbooks.input(text, null))
                .isInstanceOf(KithException.class)
                .hasMessageContaining("'text.xlsx' cannot be read");

        Path bomb = folder.resolve("bomb.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(bomb))) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[40_000_000]);
        }
        assertThatThrownBy(() -> Workbooks.input(bomb, null)).hasMessageContaining("decompression bomb");
    }

    private Path workbook(Consumer<Workbook> filler) throws IOException {
        Path file = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            filler.accept(book);
        }
        return file;
    }

    private static void row(Worksheet sheet, int row, Object... cells) {
        for (int column = 0; column < cells.length; column++) {
            if (cells[column] instanceof Number number) {
                sheet.value(row, column, number);
            } else if (cells[column] instanceof LocalDate date) {
                sheet.value(row, column, date);
            } else {
                sheet.value(row, column, (String) cells[column]);
            }
        }
    }
}
