package bio.kith.io.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import bio.kith.base.KithException;
import bio.kith.config.Config;
import bio.kith.config.Type;
import bio.kith.io.Content;
import bio.kith.io.Format;
import bio.kith.io.Input;
import bio.kith.io.Loaded;
import bio.kith.io.Sample;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadersTest {
    @ParameterizedTest
    @EnumSource(Sample.class)
    void tellsEachFormatFromItsContent(Sample sample) {
        Loaded loaded = sample.load();
        assertThat(loaded.format).isEqualTo(sample.format);
        assertThat(loaded.rows()).isEqualTo(sample.rows);
        assertThat(sample.load("format", Type.spelling(sample.format)).rows()).isEqualTo(sample.rows);
    }

    @ParameterizedTest
    @EnumSource(Sample.class)
    void readsTheSameWithAMarkWindowsLineEndsAndEmptyRows(Sample sample) {
        Loaded loaded = Loaded.of(sample.content, "\ufeff" + sample.text.replace("\n", "\r\n\r\n"));
        assertSame(loaded, sample.load());
    }

    @ParameterizedTest
    @EnumSource(Sample.class)
    void readsTheSameWithEmptyFieldsAtTheEndOfRows(Sample sample) {
        assertSame(Loaded.of(sample.content, sample.text.replace("\n", "\t\t\n")), sample.load());
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "bzip2", "zip"})
    void unpacksAFileAndRefusesATruncatedOne(String packing) throws IOException {
        String pairs = IntStream.range(0, 40_000)
                .mapToObj(i -> "g" + i + "x\th" + i * 7919 % 10_007 + "x\n")
                .collect(Collectors.joining());
        byte[] packed = pack(packing, pairs.getBytes(UTF_8), 1);
        assertThat(Loaded.of(Content.INTERACTIONS, Loaded.input(packed)).rows()).isEqualTo(40_000);
        for (int length : new int[] {20, packed.length / 2, packed.length * 9 / 10}) {
            assertRefused(Arrays.copyOf(packed, length), "truncated");
        }
    }

    @Test
    void readsEveryMemberOfAConcatenatedGzip() throws IOException {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.writeBytes(pack("gzip", "P1\tP2\n".getBytes(UTF_8), 1));
        both.writeBytes(pack("gzip", "P2\tP3\n".getBytes(UTF_8), 1));
        assertThat(Loaded.of(Content.INTERACTIONS, Loaded.input(both.toByteArray()))
                        .edges())
                .containsExactly("P1 P2", "P2 P3");
    }

    @Test
    void refusesAZipOfSeveralFiles() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : List.of("__MACOSX/._one.tsv", "one.tsv", "two.tsv")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("P1\tP2\n".getBytes(UTF_8));
            }
        }
        assertRefused(bytes.toByteArray(), "several files ('one.tsv', 'two.tsv')");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "zip"})
    @Timeout(30)
    void refusesADecompressionBomb(String packing) throws IOException {
        byte[] comments = ("#" + "x".repeat(999) + "\n").repeat(1000).getBytes(UTF_8);
        Input bomb = Loaded.input(pack(packing, comments, 50));
        assertThatThrownBy(() -> Loaded.of(Content.ANNOTATIONS, bomb, "format", "gaf", "onError", "skip"))
                .isInstanceOf(KithException.class)
                .hasMessageContaining("more than 200 times its size");
    }

    @ParameterizedTest
    @EnumSource(
            value = Sample.class,
            names = {"OBO", "GAF", "PAIRS", "FASTA", "STRING_LINKS"})
    @Timeout(30)
    void refusesALineWithoutEnd(Sample sample) {
        Input endless = new Input(
                "endless",
                () -> new SequenceInputStream(
                        new ByteArrayInputStream(sample.text.getBytes(UTF_8)),
                        new InfiniteCircularInputStream(new byte[] {'A'})));
        assertThatThrownBy(() -> Loaded.of(sample.content, endless, "onError", "skip"))
                .isInstanceOf(KithException.class)
                .hasMessageContaining("a line of more than 2,000,000 bytes");
    }

    @Test
    void namesWhatAFileIsInsteadOfData() {
        assertRefused("\n<!DOCTYPE html>\n<html><title>404</title>".getBytes(UTF_8), "HTML");
        assertRefused("P1\tP2\n".getBytes(UTF_16), "UTF-16");
        assertRefused(
                "P1\tP2\nP3\tprot\u00e9ine\n".getBytes(ISO_8859_1),
                "line 2: the protein name 'prot\ufffdine' has bytes that are not UTF-8");
        assertRefused(" \n".getBytes(UTF_8), "is empty");
        assertRefused("{\"error\": \"not found\"}".getBytes(UTF_8), "is JSON");
        assertRefused(Sample.GAF.text.getBytes(UTF_8), "GAF, which holds annotations, not interactions");
        assertThatThrownBy(() -> Loaded.of(Content.ALIASES, Input.of(Path.of("no-such-file.tsv"))))
                .hasMessage("'no-such-file.tsv' does not exist.");
    }

    @ParameterizedTest
    @EnumSource(value = Content.class, names = "ONTOLOGY", mode = EnumSource.Mode.EXCLUDE)
    void proseIsNoTable(Content content) {
        assertThatThrownBy(() -> Loaded.of(content, "this is not a data file\nnor is this line\n"))
                .hasMessageContaining("no format that Kith knows");
    }

    @Test
    void aFilesNameCountsOnlyWhereItsContentShowsNothing() {
        assertThatThrownBy(() -> Loaded.of(Content.ONTOLOGY, named("go.obo", "service unavailable\n")))
                .hasMessageContaining("line 1: an OBO line");
        assertThatThrownBy(() -> Loaded.of(Content.ANNOTATIONS, named("x.gaf.gz", "SGD\tS1\tABC1\n")))
                .hasMessageContaining("line 1: a GAF row");
        assertThat(Loaded.of(Content.ANNOTATIONS, named("x.gmt", "set\tsome genes\tABC1\n"))
                        .statements())
                .containsExactly("ABC1 set");
        assertThat(Loaded.of(Content.ANNOTATIONS, named("x.gaf", Sample.LABELS.text)).format)
                .isEqualTo(Format.TABLE);
        assertThat(Loaded.of(Content.ANNOTATIONS, named("x.gmt", Sample.GAF.text)).format)
                .isEqualTo(Format.GAF);
    }

    @Test
    void aMalformedRowFailsWithItsPlaceOrIsCounted() {
        String gaf = Sample.GAF.text + "SGD\tS3\tABC3\n";
        assertThatThrownBy(() -> Loaded.of(Content.ANNOTATIONS, gaf))
                .isInstanceOf(KithException.class)
                .hasMessageContainingAll("'sample', line 4", "at least 15", "'SGD S3 ABC3'", "onError");
        Loaded loaded = Loaded.of(Content.ANNOTATIONS, gaf, "onError", "skip");
        assertThat(loaded.rows()).isEqualTo(2);
        assertThat(loaded.tally.skipped()).containsExactly(entry("malformed", 1L));
        assertThat(loaded.tally.warnings()).singleElement().asString().contains("line 4");
    }

    @ParameterizedTest
    @EnumSource(Sample.class)
    void stopsWhenCancelled(Sample sample) {
        Loaded sink = new Loaded();
        Runnable cancelled = () -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> Readers.read(
                        sample.content,
                        Loaded.input(sample.text.getBytes(UTF_8)),
                        Config.DEFAULTS,
                        sink,
                        sink.tally,
                        cancelled))
                .isInstanceOf(CancellationException.class);
        assertThat(sink.rows()).isZero();
    }

    @Test
    void saysWhenAKeyOrFormatDoesNotApply() {
        assertThat(Sample.GAF.load("filter", "x = 1").tally.warnings())
                .singleElement()
                .asString()
                .contains("'filter' applies only to tables");
        assertThatThrownBy(() -> Sample.GAF.load("format", "fasta"))
                .hasMessageContainingAll("cannot be read as FASTA", "'gaf'");
    }

    private static Input named(String name, String text) {
        return new Input(name, Loaded.input(text.getBytes(UTF_8)).opener());
    }

    private static void assertSame(Loaded actual, Loaded expected) {
        assertThat(actual.format).isEqualTo(expected.format);
        assertThat(actual.proteins).isEqualTo(expected.proteins);
        assertThat(actual.terms).isEqualTo(expected.terms);
        assertThat(actual.labels).isEqualTo(expected.labels);
        assertThat(actual.edges()).isEqualTo(expected.edges());
        assertThat(actual.others).isEqualTo(expected.others);
        assertThat(actual.tally.skipped()).isEqualTo(expected.tally.skipped());
    }

    private static void assertRefused(byte[] file, String reason) {
        assertThatThrownBy(() -> Loaded.of(Content.INTERACTIONS, Loaded.input(file)))
                .isInstanceOf(KithException.class)
                .hasMessageContainingAll("'sample'", reason);
    }

    static byte[] pack(String packing, byte[] text, int times) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (packing) {
            case "gzip" -> new GZIPOutputStream(bytes);
            case "bzip2" -> new BZip2CompressorOutputStream(bytes);
            default -> new ZipOutputStream(bytes);
        }) {
            if (out instanceof ZipOutputStream zip) {
                zip.putNextEntry(new ZipEntry("data.txt"));
            }
            for (int i = 0; i < times; i++) {
                out.write(text);
            }
        }
        return bytes.toByteArray();
    }
}
