package bio.kith.store.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** The relationships of one type that should exist. One that is stored already is left as it is. */
public final class PlannedEdges {
    /**
     * The stored relationships to compare with.
     *
     * @param keys the properties that must be equal for a match; others are the user's own
     * @param replaced whether those that match nothing are removed
     */
    public record Earlier(Predicate<Relationship> test, List<String> keys, boolean replaced) {}

    private final RelationshipType type;
    private final Optional<Earlier> earlier;
    private final IntFunction<Map<String, Object>> propertiesOfRow;
    private final List<PlannedNode> starts = new ArrayList<>();
    private final List<PlannedNode> ends = new ArrayList<>();
    private final IntArrayList rows = new IntArrayList();
    private long added;
    private long removed;

    PlannedEdges(RelationshipType type, Optional<Earlier> earlier, IntFunction<Map<String, Object>> propertiesOfRow) {
        this.type = type;
        this.earlier = earlier;
        this.propertiesOfRow = propertiesOfRow;
    }

    void add(PlannedNode start, PlannedNode end, int row) {
        starts.add(start);
        ends.add(end);
        rows.add(row);
    }

    public RelationshipType type() {
        return type;
    }

    public Optional<Earlier> earlier() {
        return earlier;
    }

    public int size() {
        return rows.size();
    }

    /** Valid once the nodes are written. */
    public long start(int edge) {
        return starts.get(edge).id();
    }

    public long end(int edge) {
        return ends.get(edge).id();
    }

    public Map<String, Object> properties(int edge) {
        return propertiesOfRow.apply(rows.get(edge));
    }

    /** Notes what the writer did, for the summary. */
    public void written(long addedCount, long removedCount) {
        added = addedCount;
        removed = removedCount;
    }

    long added() {
        return added;
    }

    long removed() {
        return removed;
    }
}
