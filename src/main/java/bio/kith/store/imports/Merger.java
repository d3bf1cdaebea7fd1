package bio.kith.store.imports;

import bio.kith.store.Graph;
import bio.kith.store.Internals;
import bio.kith.store.Stored;
import bio.kith.store.plan.Linker;
import bio.kith.store.plan.PlannedClaim;
import bio.kith.store.plan.PlannedNode;
import bio.kith.store.plan.Properties;
import bio.kith.store.plan.ProteinPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterable;
import org.neo4j.graphdb.Transaction;

/** Moves relationships when a later file shows that a name stands for another protein, or a term for another. */
final class Merger {
    private Merger() {}

    /** A claim moves in one transaction with its record, and a node goes with its last claim. */
    static void moveClaims(Commits commits, ProteinPlan plan) {
        List<PlannedClaim> moves = plan.moves();
        Map<PlannedNode, Integer> leaving = new HashMap<>();
        moves.forEach(move -> move.from().forEach(protein -> leaving.merge(protein, 1, Integer::sum)));
        commits.each(
                plan.heirs().entrySet(),
                (tx, merge) -> leaving.containsKey(merge.getKey()) ? 0 : absorb(tx, merge.getKey(), merge.getValue()));
        commits.each(moves, (tx, move) -> {
            int written = 1 + move(tx, move);
            for (PlannedNode protein : move.from()) {
                PlannedNode heir = plan.heirs().get(protein);
                if (leaving.merge(protein, -1, Integer::sum) == 0 && heir != null) {
                    written += absorb(tx, protein, heir);
                }
            }
            return written;
        });
    }

    private static int move(Transaction tx, PlannedClaim move) {
        String id = move.claim().names().id();
        String tag = move.wasTagged() ? id : null;
        int written = 0;
        for (PlannedNode from : move.from()) {
            Node old = Internals.node(tx, from.id());
            // Every node that the claim was on has the same rows, so the first one's serve for the new nodes.
            List<PlannedNode> targets = move.to().stream()
                    .filter(to -> to.equals(from)
                            || (from.equals(move.from().get(0)) && !move.from().contains(to)))
                    .toList();
            RelationshipType[] types =
                    Linker.types(move.claim().scope().content()).toArray(RelationshipType[]::new);
            for (Relationship row : types.length == 0 ? List.<Relationship>of() : list(old.getRelationships(types))) {
                Map<String, Object> properties = new HashMap<>(row.getAllProperties());
                boolean atStart =
                        row.getStartNode().equals(old) && Objects.equals(properties.get(PlannedClaim.START_TAG), tag);
                boolean atEnd =
                        row.getEndNode().equals(old) && Objects.equals(properties.get(PlannedClaim.END_TAG), tag);
                if ((atStart || atEnd)
                        && Stored.origin(properties).equals(move.claim().scope().origin())) {
                    properties.put(atStart ? PlannedClaim.START_TAG : PlannedClaim.END_TAG, id);
                    for (PlannedNode target : targets) {
                        Node to = Internals.node(tx, target.id());
                        copy(row, atStart ? to : row.getStartNode(), atStart ? row.getEndNode() : to, properties);
                    }
                    row.delete();
                    written += 1 + targets.size();
                }
            }
        }
        Node record = Internals.node(tx, move.node().id());
        record.setProperty(PlannedClaim.PROTEINS, PlannedClaim.ids(move.to()));
        record.setProperty(PlannedClaim.TAGGED, true);
        return written;
    }

    /** Deletes a node, after giving its heir its relationships, and the labels and properties that the user added. */
    static int absorb(Transaction tx, PlannedNode node, PlannedNode heirNode) {
        Node old = Internals.node(tx, node.id());
        Node heir = Internals.node(tx, heirNode.id());
        List<Relationship> relationships = list(old.getRelationships());
        for (Relationship relationship : relationships) {
            if (!relationship.isType(Graph.IS_A)
                    && !relationship.isType(Graph.PART_OF)
                    && !hasEqualAnnotation(relationship, heir)) {
                Node start = relationship.getStartNode();
                Node end = relationship.getEndNode();
                copy(
                        relationship,
                        start.equals(old) ? heir : start,
                        end.equals(old) ? heir : end,
                        relationship.getAllProperties());
            }
            relationship.delete();
        }
        old.getLabels().forEach(heir::addLabel);
        old.getAllProperties().forEach((key, value) -> {
            if (!heir.hasProperty(key)
                    && !Objects.deepEquals(value, node.after().get(key))
                    && !key.equals(Graph.RETIRED)) {
                heir.setProperty(key, value);
            }
        });
        old.delete();
        return 1 + 2 * relationships.size();
    }

    private static boolean hasEqualAnnotation(Relationship annotation, Node term) {
        return term.hasLabel(Graph.TERM)
                && list(annotation.getStartNode().getRelationships(annotation.getType())).stream()
                        .anyMatch(other -> other.getEndNode().equals(term)
                                && Properties.equal(other.getAllProperties(), annotation.getAllProperties()));
    }

    private static void copy(Relationship relationship, Node start, Node end, Map<String, Object> properties) {
        RelationshipType type = Graph.unfolded(relationship.getType());
        boolean folds = start.equals(end)
                && List.of(Graph.INTERACTS.name(), Graph.SIMILAR_TO.name()).contains(type.name());
        properties.forEach(start.createRelationshipTo(end, folds ? Graph.folded(type) : type)::setProperty);
    }

    private static List<Relationship> list(ResourceIterable<Relationship> relationships) {
        try (relationships) {
            return relationships.stream().toList();
        }
    }
}
