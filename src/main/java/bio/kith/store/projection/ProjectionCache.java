package bio.kith.store.projection;

import bio.kith.store.Internals;
import bio.kith.store.Internals.Changes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Transaction;
import org.neo4j.graphdb.event.TransactionData;
import org.neo4j.graphdb.event.TransactionEventListener;
import org.neo4j.kernel.lifecycle.LifecycleAdapter;

/**
 * One database's current {@link Snapshot}. A commit that touches the projection ends the snapshot before it reaches
 * the store, and no new one is shared until it has finished, so a scan that overlapped it is never reused.
 */
final class ProjectionCache extends LifecycleAdapter implements TransactionEventListener<ProjectionCache.Commit> {
    record Commit(boolean relevant, Optional<Changes> changes) {}

    private record Uncommitted(Changes changes, Snapshot snapshot) {}

    private final DatabaseManagementService management;
    private final String database;

    private int committing;
    private @Nullable Snapshot shared;

    /** Lets a transaction that has edited the graph call a procedure row by row without a scan for each. */
    private @Nullable Uncommitted uncommitted;

    ProjectionCache(DatabaseManagementService management, String database) {
        this.management = management;
        this.database = database;
    }

    /** The snapshot that is true for this transaction. */
    Snapshot snapshotFor(Transaction tx, GraphDatabaseService db) {
        return Internals.changes(tx)
                .filter(changes -> Internals.touches(tx, db, Projection.READS))
                .map(this::ownSnapshot)
                .orElseGet(this::sharedSnapshot);
    }

    private synchronized Snapshot sharedSnapshot() {
        if (committing > 0) {
            return new Snapshot();
        }
        if (shared == null) {
            shared = new Snapshot();
        }
        return shared;
    }

    private synchronized Snapshot ownSnapshot(Changes changes) {
        if (committing > 0) {
            return new Snapshot();
        }
        if (uncommitted == null || !uncommitted.changes().sameAs(changes)) {
            uncommitted = new Uncommitted(changes, new Snapshot());
        }
        return uncommitted.snapshot();
    }

    /** Ends the snapshots, and notes that a relevant commit has begun (+1) or finished (-1). */
    private synchronized void invalidate(int commits) {
        committing += commits;
        shared = null;
        uncommitted = null;
    }

    @Override
    public Commit beforeCommit(TransactionData data, Transaction tx, GraphDatabaseService db) {
        Optional<Changes> changes = Internals.changes(tx);
        boolean relevant = changes.isPresent() && Internals.touches(tx, db, Projection.READS);
        if (relevant) {
            invalidate(1);
        }
        return new Commit(relevant, changes);
    }

    @Override
    public void afterCommit(TransactionData data, @Nullable Commit commit, GraphDatabaseService db) {
        if (commit != null && commit.relevant()) {
            invalidate(-1);
        } else if (commit != null && commit.changes().filter(Changes::outdated).isPresent()) {
            // A trigger wrote more after this listener had looked.
            invalidate(0);
        }
    }

    @Override
    public void afterRollback(TransactionData data, @Nullable Commit commit, GraphDatabaseService db) {
        afterCommit(data, commit, db);
    }

    @Override
    public void start() {
        if (holdsUserData()) {
            management.registerTransactionEventListener(database, this);
        }
    }

    @Override
    public void stop() {
        if (holdsUserData()) {
            management.unregisterTransactionEventListener(database, this);
        }
        invalidate(0);
    }

    private boolean holdsUserData() {
        return !database.equals(GraphDatabaseSettings.SYSTEM_DATABASE_NAME);
    }
}
