package bio.kith.store;

import static bio.kith.testing.Samples.everything;
import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.neo4j.configuration.GraphDatabaseSettings;

/** Each error names its cause and leaves the database as it was. */
class ImportErrorsTest {
    private static final String PAIRS = "protein1,protein2,weight\na,b,0.5\n";

    @AutoClose
    private static final Server server = new Server();

    private static Path outside;

    @BeforeAll
    static void load() throws IOException {
        outside = Files.writeString(server.importDirectory().resolveSibling("outside.csv"), PAIRS);
        Files.createSymbolicLink(server.importDirectory().resolve("link.csv"), outside);
        server.write("good one.csv", PAIRS);
        server.write("bad.csv", PAIRS + "c,d,0.1\ne,f,high\n");
        server.write("empty.csv", "protein1,protein2\na,a\n");
        server.write("twice.fasta", ">a\nMK\n>a\nMV\n");
        server.rows("CALL kith.import.interactions('file:///good one.csv')");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            CALL kith.import.interactions('good one.csv', {sorce: 'x'})     | Did you mean 'source'
            CALL kith.import.interactions('good one.csv', {minWeight: 700}) | 0.7
            CALL kith.import.interactions('absent.csv')                     | 'absent.csv' was not found
            CALL kith.import.interactions('bad.csv')                        | line 4
            CALL kith.import.interactions('empty.csv')                      | Every row was skipped
            CALL kith.import.sequences('twice.fasta')                       | different sequence
            CALL kith.import.interactions('../outside.csv')                 | outside the server's import directory
            CALL kith.import.interactions('../absent.csv')                  | outside the server's import directory
            CALL kith.import.interactions('file:///%2e%2e/outside.csv')     | outside the server's import directory
            CALL kith.import.interactions('OUTSIDE')                        | outside the server's import directory
            CALL kith.import.interactions('link.csv')                       | outside the server's import directory
            CALL kith.import.interactions('.')                              | not a file
            CALL kith.import.interactions(null)                             | Name a file
            CALL kith.dropSource('good one.tsv')                            | Did you mean 'good one.csv'
            """)
    void isRefused(String call, String cause) {
        List<String> before = everything(server);
        assertThat(server.error(call.replace("OUTSIDE", outside.toString()))).contains(cause);
        assertThat(everything(server)).isEqualTo(before);
        assertThat(server.value("MATCH (i:KithImport) RETURN i.complete")).isEqualTo(true);
    }

    @Test
    void aCallerWithUncommittedWritesIsRefused() {
        assertThat(
                        server.error(
                                "CREATE (:Protein {id: 'z'}) WITH 1 AS one CALL kith.import.interactions('good one.csv') YIELD read RETURN read"))
                .contains("Commit them first");
    }

    @Test
    void aNewerFormatIsNeitherReadNorWritten() {
        server.rows("MATCH (s:KithStore {formatVersion: 1}) SET s.formatVersion = 2");
        try {
            assertThat(server.error("CALL predict.cia()")).contains("Upgrade Kith");
            assertThat(server.error("CALL kith.import.interactions('good one.csv')"))
                    .contains("Upgrade Kith");
        } finally {
            server.rows("MATCH (s:KithStore) SET s.formatVersion = 1");
        }
    }

    @Test
    void aServerThatForbidsFilesIsObeyed() {
        try (Server strict = new Server(builder -> builder.withConfig(GraphDatabaseSettings.allow_file_urls, false))) {
            assertThat(strict.error("CALL kith.import.interactions('" + strict.write("a.csv", PAIRS) + "')"))
                    .contains("allow_csv_import_from_file_urls");
        }
    }
}
