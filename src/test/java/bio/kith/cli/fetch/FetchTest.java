package bio.kith.cli.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bio.kith.base.KithException;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.io.Loaded;
import bio.kith.io.Sample;
import bio.kith.model.Organism;
import bio.kith.testing.Shared;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every download here is from a mirror on the loopback address. */
class FetchTest {
    private static final String LINKS = "4932.protein.links.detailed.v12.0.txt.gz";
    private static final String MODIFIED = "Wed, 31 Jan 2024 12:00:00 GMT";

    private enum Fault {
        BUSY,
        CUT_SHORT,
        ERROR_PAGE
    }

    @TempDir
    Path cache;

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final Queue<Fault> faultsOfLinks = new ConcurrentLinkedQueue<>();
    private final List<String> sent = new CopyOnWriteArrayList<>();
    private final StringWriter progress = new StringWriter();
    private volatile String modified = MODIFIED;

    private HttpServer server;
    private URI mirror;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/mirror/", this::answer);
        server.start();
        mirror = URI.create("http://localhost:" + server.getAddress().getPort() + "/mirror");
        publish("go-basic.obo", "data-version: releases/2023-11-15\n" + Sample.OBO.text);
        publish("YEAST-mod.gaf.gz", Sample.GAF.text);
        publishString(4932);
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void givesEveryFileWithItsSourceAndRelease() {
        List<Fetch.Download> downloads = Fetch.download("S. cerevisiae", cache, mirror, new PrintWriter(progress));
        assertThat(downloads)
                .extracting(file -> file.content().label() + " " + file.source() + " " + file.release())
                .containsExactly(
                        "ontology GO 2023-11-15",
                        "aliases STRING 12.0",
                        "aliases STRING 12.0",
                        "annotations GO 2024-01-31",
                        "interactions STRING 12.0",
                        "sequences STRING 12.0");
        assertThat(downloads)
                .allMatch(file -> file.taxon() == 559292
                        && Loaded.of(file.content(), Input.of(file.file())).rows() > 0);
        assertThat(progress.toString()).contains("Downloading " + mirror + "/" + LINKS, "MB");
    }

    @Test
    void downloadsAgainOnlyWhatHasChanged() throws IOException {
        List<Fetch.Download> first = fetch(559292);
        sent.clear();
        assertThat(fetch(559292)).isEqualTo(first);
        assertThat(sent).isEmpty();

        modified = "Thu, 01 Feb 2024 12:00:00 GMT";
        publish("go-basic.obo", "data-version: releases/2024-02-01\n" + Sample.OBO.text);
        assertThat(fetch(559292).get(0).release()).isEqualTo("2024-02-01");
        assertThat(sent).containsExactly("YEAST-mod.gaf.gz", "go-basic.obo");
    }

    @Test
    void usesTheCacheWhenTheServerIsDownAndSaysSo() {
        List<Fetch.Download> first = fetch(559292);
        server.stop(0);
        assertThat(fetch(559292)).isEqualTo(first);
        assertThat(progress.toString()).contains("Warning: using the cached go-basic.obo", "may be offline");
    }

    @Test
    void triesAgainAfterEachKindOfFault() {
        faultsOfLinks.addAll(List.of(Fault.values()));
        assertThat(fetch(559292).get(4).file()).hasBinaryContent(files.get(LINKS));
        assertThat(progress.toString().lines().filter(line -> line.startsWith("Trying again")))
                .hasSize(3);
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aFailedDownloadLeavesNoFile(Fault fault) {
        faultsOfLinks.addAll(Collections.nCopies(4, fault));
        assertThatThrownBy(() -> fetch(559292))
                .isInstanceOf(KithException.class)
                .hasMessageContaining(LINKS + " failed 4 times");
        assertThat(cache)
                .isDirectoryNotContaining(file -> file.getFileName().toString().startsWith(LINKS));
    }

    @Test
    void findsAnyOtherTaxonInTheProteomeIndex() throws IOException {
        publishString(77);
        publishString(78);
        publish("proteome2taxid", "Made up\t77\t5.M_up.goa\nElsewhere\t78\t../6.goa\n");
        publish("5.M_up.goa", "!date-generated: 2022-03-04 10:00\n" + Sample.GAF.text);
        assertThat(fetch(77).get(3))
                .isEqualTo(
                        new Fetch.Download(Content.ANNOTATIONS, cache.resolve("5.M_up.goa"), "GO", "2022-03-04", 77));
        assertThatThrownBy(() -> fetch(78)).hasMessageContaining("no annotation file for taxon 78");
    }

    @Test
    void namesWhatIsWrongWithTheRequest() {
        PrintWriter out = new PrintWriter(progress);
        assertThatThrownBy(() -> Fetch.download("yeest", cache, mirror, out))
                .hasMessageContaining("Did you mean 'yeast'?");
        assertThatThrownBy(() -> Fetch.download("yeast", cache, URI.create("some/folder"), out))
                .hasMessageContaining("http or https");
        assertThatThrownBy(() -> fetch(99)).hasMessageContainingAll("99.protein.info.v12.0.txt.gz", "strain");
    }

    @Test
    void theCatalogueHasTheMakersAddresses() {
        assertThat(Catalogue.string(83333, "sequences").addresses())
                .containsExactly(
                        URI.create(
                                "https://stringdb-downloads.org/download/protein.sequences.v12.0/511145.protein.sequences.v12.0.fa.gz"));
        assertThat(Catalogue.annotations(Organism.HUMAN).addresses().get(0))
                .hasToString("https://current.geneontology.org/annotations/gaf/HUMAN-uniprot.gaf.gz");
    }

    @Test
    void realYeastFilesArriveWholeAndRead() throws IOException {
        files.clear();
        try (InputStream go = new GZIPInputStream(Files.newInputStream(Shared.data("go/go-basic.2019-10-07.obo.gz")))) {
            files.put("go-basic.obo", go.readAllBytes());
        }
        files.put("sgd.gaf.gz", Files.readAllBytes(Shared.data("yeast/sgd.2021-11-17.gaf.gz")));
        files.put(LINKS, Files.readAllBytes(Shared.data("yeast/4932.protein.physical.links.detailed.v12.0.txt.gz")));
        for (String name : List.of("info.v12.0.txt.gz", "aliases.v12.0.txt.gz", "sequences.v12.0.fa.gz")) {
            files.put("4932.protein." + name, Files.readAllBytes(Shared.data("yeast/4932.protein." + name)));
        }
        List<Fetch.Download> downloads = fetch(559292);
        assertThat(downloads.get(0).release()).isEqualTo("2019-10-07");
        assertThat(downloads)
                .extracting(file -> Loaded.of(
                                file.content(),
                                Input.of(file.file()),
                                file.content() == Content.ONTOLOGY
                                        ? new Object[0]
                                        : new Object[] {"taxon", file.taxon()})
                        .rows())
                .containsExactly(47_375L, 6600L, 192_093L, 117_675L, 352_606L, 6600L);
    }

    private List<Fetch.Download> fetch(int taxon) {
        return Fetch.download(taxon, new Downloader(cache, mirror, new PrintWriter(progress), Duration.ofMillis(1)));
    }

    private void publishString(int taxon) throws IOException {
        publish(taxon + ".protein.info.v12.0.txt.gz", Sample.STRING_INFO.text);
        publish(taxon + ".protein.aliases.v12.0.txt.gz", Sample.STRING_ALIASES.text);
        publish(taxon + ".protein.links.detailed.v12.0.txt.gz", Sample.STRING_FULL.text);
        publish(taxon + ".protein.sequences.v12.0.fa.gz", Sample.FASTA.text);
    }

    private void publish(String name, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
            out.write(text.getBytes(UTF_8));
        }
        files.put(name, bytes.toByteArray());
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String name = Remote.fileName(exchange.getRequestURI());
            Fault fault = name.equals(LINKS) ? faultsOfLinks.poll() : null;
            byte[] body = fault == Fault.ERROR_PAGE ? "<html>Please log in</html>".getBytes(UTF_8) : files.get(name);
            if (fault == Fault.BUSY || body == null) {
                exchange.sendResponseHeaders(fault == Fault.BUSY ? 503 : 404, -1);
            } else if (modified.equals(exchange.getRequestHeaders().getFirst("If-Modified-Since"))) {
                exchange.sendResponseHeaders(304, -1);
            } else {
                sent.add(name);
                exchange.getResponseHeaders().set("Last-Modified", modified);
                exchange.sendResponseHeaders(200, fault == Fault.CUT_SHORT ? 0 : body.length);
                exchange.getResponseBody().write(body, 0, fault == Fault.CUT_SHORT ? body.length / 2 : body.length);
            }
        }
    }
}
