package bio.kith.cli;

import bio.kith.base.KithException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The {@code --db} option. */
public final class DatabaseOption {
    static final Path WORKING_DIRECTORY = Path.of("");

    @Option(names = "--db", required = true, paramLabel = "DIR", description = "The database's directory.")
    Path home;

    /** Opens a database that exists. */
    public Embedded open() {
        if (!Embedded.exists(home)) {
            throw new KithException("There is no database in " + home + ". Make one with kith import or kith fetch.");
        }
        return new Embedded(home, WORKING_DIRECTORY);
    }
}
