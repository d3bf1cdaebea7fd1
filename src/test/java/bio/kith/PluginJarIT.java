package bio.kith;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;

/** The packaged jar alone, sandboxed in a real server process, over Bolt. */
class PluginJarIT {
    private static final Path JAR = Path.of(System.getProperty("kith.jar"));

    @TempDir
    Path home;

    @Test
    void holdsNothingThatCouldClashWithAnotherPlugin() throws IOException {
        try (JarFile jar = new JarFile(JAR.toFile())) {
            assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
                    .allMatch(name -> name.startsWith("bio/kith/"))
                    .noneMatch(name -> name.startsWith("bio/kith/cli/") || name.startsWith("bio/kith/report/"));
        }
    }

    @Test
    void importsAndPredictsUnderDefaultSettings() throws Exception {
        int port = freePort();
        Process server = start(port);
        try (Driver driver = GraphDatabase.driver("bolt://127.0.0.1:" + port);
                Session session = driver.session()) {
            session.run("CALL kith.import.ontology('example.obo')").consume();
            session.run("CALL kith.import.annotations('example.gaf')").consume();
            session.run("CALL kith.import.interactions('example.interactions.tsv')")
                    .consume();
            String arp3 = "CALL predict.cia({proteins: 'ARP3'}) YIELD name RETURN collect(name)";
            assertThat(session.run(arp3).single().get(0).toString()).contains("Arp2/3");
            session.run("MATCH (:Protein {symbol: 'ARP3'})-[r:INTERACTS]-() DELETE r")
                    .consume();
            assertThat(session.run(arp3).single().get(0).asList()).isEmpty();
            assertThat(JAR.toString())
                    .contains(
                            session.run("RETURN kith.version()").single().get(0).asString());
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    /** To try another Neo4j, set kith.server.classpath, kith.server.java and kith.server.main. */
    private Process start(int port) throws IOException, InterruptedException {
        Path plugin =
                Files.copy(JAR, Files.createDirectory(home.resolve("plugins")).resolve(JAR.getFileName()));
        PathUtils.copyDirectory(Path.of("import"), Files.createDirectory(home.resolve("import")));
        Files.write(
                Files.createDirectory(home.resolve("conf")).resolve("neo4j.conf"),
                List.of(
                        "server.directories.import=import",
                        "server.bolt.listen_address=127.0.0.1:" + port,
                        "server.http.enabled=false",
                        "dbms.security.auth_enabled=false",
                        "dbms.usage_report.enabled=false",
                        "client.allow_telemetry=false",
                        "db.tx_log.preallocate=false",
                        // Only later servers know these two, without which they announce themselves on the network.
                        "server.config.strict_validation.enabled=false",
                        "server.fleet_discovery.enabled=false",
                        "dbms.fleet_manager.enabled=false"));
        String neo4j = Arrays.stream(Files.readString(JAR.resolveSibling("launcher.classpath"))
                        .split(File.pathSeparator))
                .filter(jar -> !jar.matches(".*(commons-math3|fastcsv|fastexcel|failsafe|jmustache|jspecify).*"))
                .collect(Collectors.joining(File.pathSeparator));
        Path log = home.resolve("console.log");
        Process server = new ProcessBuilder(
                        System.getProperty(
                                "kith.server.java",
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString()),
                        "@bin/jvm.options",
                        "-Xmx1g",
                        "-cp",
                        plugin + File.pathSeparator + System.getProperty("kith.server.classpath", neo4j),
                        System.getProperty("kith.server.main", "org.neo4j.server.CommunityEntryPoint"),
                        "--home-dir=" + home,
                        "--config-dir=" + home.resolve("conf"),
                        "--console-mode")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
        while (!Files.readString(log).contains("Started.")) {
            if (!server.isAlive() || Instant.now().isAfter(deadline)) {
                server.destroyForcibly();
                throw new AssertionError("The server did not start:\n" + Files.readString(log));
            }
            Thread.sleep(200);
        }
        return server;
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
