package bio.kith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();

    @Test
    void writesThePageWithTheChosenOptions() throws IOException {
        Path labels = Files.writeString(
                folder.resolve("labels.tsv"), "protein\tterm\na\tGO:0000001\nb\tGO:0000001\nc\tGO:0000002\n");
        Path links = Files.writeString(folder.resolve("links.tsv"), "protein1\tprotein2\na\tb\nb\tc\n");
        Path page = folder.resolve("page.html");
        assertThat(kith("import", "--annotations", labels.toString(), "--interactions", links.toString()))
                .as(err::toString)
                .isZero();

        assertThat(kith("report", "--out", page.toString(), "--methods", "inc,weighted"))
                .as(err::toString)
                .isZero();

        assertThat(Files.readString(page))
                .contains(">inc</th>", ">weighted</th>", ">naive</th>", "no evidence code")
                .doesNotContain(">cia</th>");
    }

    @Test
    void refusesAWrongPathOrMethodBeforeOpeningTheDatabase() {
        assertThat(kith("report", "--out", folder.resolve("missing/page.html").toString()))
                .isEqualTo(1);
        assertThat(kith("report", "--methods", "cai")).isEqualTo(1);
        assertThat(err.toString()).contains("directory that exists", "There is no method 'cai'");
    }

    private int kith(String... args) {
        String[] all = Stream.concat(
                        Arrays.stream(args),
                        Stream.of("--db", folder.resolve("db").toString()))
                .toArray(String[]::new);
        return Main.run(new PrintWriter(new StringWriter()), new PrintWriter(err, true), all);
    }
}
