package bio.kith.store.plan;

import java.util.List;
import java.util.Map;
import org.neo4j.graphdb.Label;

/**
 * A node as it is and as it should become. Only the properties that differ between {@link #before} and {@link #after}
 * are written, so what a user has set by hand stays.
 */
public final class PlannedNode {
    public static final long NEW = -1;

    private final List<Label> labels;
    private final Map<String, Object> before;
    private Map<String, Object> after;
    private long id;

    PlannedNode(long id, List<Label> labels, Map<String, Object> before) {
        this.id = id;
        this.labels = labels;
        this.before = before;
        this.after = before;
    }

    static PlannedNode create(List<Label> labels, Map<String, Object> properties) {
        return new PlannedNode(NEW, labels, Map.of()).becoming(properties);
    }

    PlannedNode becoming(Map<String, Object> properties) {
        after = properties;
        return this;
    }

    /** Its id in the store, or {@link #NEW} until a writer has created it. */
    public long id() {
        return id;
    }

    public void createdAs(long storedId) {
        id = storedId;
    }

    public List<Label> labels() {
        return labels;
    }

    public Map<String, Object> before() {
        return before;
    }

    public Map<String, Object> after() {
        return after;
    }
}
