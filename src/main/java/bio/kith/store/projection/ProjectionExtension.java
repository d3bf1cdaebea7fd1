package bio.kith.store.projection;

import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.kernel.extension.ExtensionFactory;
import org.neo4j.kernel.extension.ExtensionType;
import org.neo4j.kernel.extension.context.ExtensionContext;
import org.neo4j.kernel.internal.GraphDatabaseAPI;
import org.neo4j.kernel.lifecycle.Lifecycle;

/** Gives each database a {@link ProjectionCache} for as long as it runs. Neo4j finds it in META-INF/services. */
public final class ProjectionExtension extends ExtensionFactory<ProjectionExtension.Dependencies> {
    /** What Neo4j supplies. */
    public interface Dependencies {
        GraphDatabaseAPI database();

        DatabaseManagementService management();
    }

    public ProjectionExtension() {
        super(ExtensionType.DATABASE, "kith-projection");
    }

    @Override
    public Lifecycle newInstance(ExtensionContext context, Dependencies dependencies) {
        return new ProjectionCache(
                dependencies.management(), dependencies.database().databaseName());
    }
}
