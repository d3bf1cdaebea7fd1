package bio.kith.cli;

import bio.kith.cli.fetch.Fetch;
import bio.kith.config.Config;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.store.plan.ImportRequest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "fetch",
        description = "Downloads an organism's GO annotations and STRING data, with the current GO, and imports them.")
final class FetchCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    DatabaseOption database;

    @Parameters(
            arity = "1..2",
            paramLabel = "ORGANISM",
            description = "yeast, human, mouse, fly, worm, E. coli and so on, or an NCBI taxon id.")
    String[] organism;

    @Option(names = "--cache", paramLabel = "DIR", description = "Where downloads are kept. Default: ~/.cache/kith.")
    Path cache = Path.of(System.getProperty("user.home"), ".cache", "kith");

    @Option(
            names = "--mirror",
            paramLabel = "URL",
            description = "A folder on a web server that holds the files under their own names.")
    @Nullable
    URI mirror;

    @Option(names = "--replace", description = "Removes the rows that an earlier fetch of this organism imported.")
    boolean replace;

    @Override
    public Integer call() throws IOException {
        var downloads = Fetch.download(
                String.join(" ", organism), cache, mirror, spec.commandLine().getErr());
        new Loader(spec.commandLine().getOut(), spec.commandLine().getErr())
                .load(database.home, downloads.stream().map(this::request).toList());
        return 0;
    }

    private ImportRequest request(Fetch.Download download) {
        Map<String, Object> config =
                new HashMap<>(Map.of("source", download.source(), "release", download.release(), "replace", replace));
        if (download.content() != Content.ONTOLOGY) {
            // Each organism is a source of its own, so that replacing one leaves the others.
            config.putAll(Map.of("source", download.source() + "-" + download.taxon(), "taxon", download.taxon()));
        }
        return new ImportRequest(
                download.content(),
                Input.of(download.file()),
                Config.parse(config, ImportRequest.keys(download.content())));
    }
}
