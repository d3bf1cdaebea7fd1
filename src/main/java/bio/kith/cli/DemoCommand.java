package bio.kith.cli;

import bio.kith.base.KithException;
import bio.kith.base.Progress;
import bio.kith.config.Config;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.predict.Methods;
import bio.kith.store.imports.Importer;
import bio.kith.store.plan.ImportRequest;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = "Imports a small illustrative yeast example and predicts the functions that it leaves out.")
final class DemoCommand implements Callable<Integer> {
    private static final Path EXAMPLE = Path.of(System.getProperty("kith.home", ""), "import");

    @Spec
    CommandSpec spec;

    @Option(names = "--db", paramLabel = "DIR", description = "Keeps the example as a new database in this directory.")
    @Nullable
    Path kept;

    @Override
    public Integer call() throws IOException {
        if (kept != null && Embedded.exists(kept)) {
            throw new KithException(
                    "There is a database in " + kept + " already. The demo's made-up evidence must not mix with it.");
        }
        PrintWriter err = spec.commandLine().getErr();
        Path home = kept != null ? kept : Files.createTempDirectory("kith-demo");
        err.println("Importing the illustrative yeast example in " + EXAMPLE);
        try (Embedded neo4j = new Embedded(home, EXAMPLE)) {
            new Importer(neo4j.db(), new Progress(() -> {}, step -> {}))
                    .run(List.of(
                            example(Content.ONTOLOGY, "example.obo"),
                            example(Content.ANNOTATIONS, "example.gaf"),
                            example(Content.INTERACTIONS, "example.interactions.tsv")));
            err.println("CALL predict.cia() ranks functions for the proteins that have no annotation:\n");
            Predictions.print(
                    neo4j.db(),
                    Methods.named("cia"),
                    Map.of(),
                    OutputFormat.TABLE,
                    spec.commandLine().getOut(),
                    err);
        } finally {
            if (kept == null) {
                PathUtils.deleteDirectory(home);
            }
        }
        err.println("\nNext: bin/kith fetch yeast --db yeast, or bin/kith import --help for your own files.");
        return 0;
    }

    private static ImportRequest example(Content content, String file) {
        return new ImportRequest(content, Input.of(EXAMPLE.resolve(file)), Config.DEFAULTS);
    }
}
