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
        int written = 0;
        for (PlannedNode from : move.from()) {
            Node old = Internals.node(tx, from.id());
            // Every node that the claim was on has the same rows, so the first one's serve for the new nodes.
            List<PlannedNode> targets = move.to().stream()
                    .filter(to -> to.equals(from)
                            || (from.equals(move.from().get(0)) && !move.from().contains(to)))
                    .toList();
            for (RelationshipType type : Linker.types(move.claim().scope().content())) {
                for (Relationship relationship : list(old.getRelationships(type))) {
                    Map<String, Object> properties = new HashMap<>(relationship.getAllProperties());
                    String tag =
                            relationship.getStartNode().equals(old) ? PlannedClaim.START_TAG : PlannedClaim.END_TAG;
                    if (Stored.origin(properties).equals(move.claim().scope().origin())
                            && Objects.equals(properties.get(tag), move.wasTagged() ? id : null)) {
                        properties.put(tag, id);
                        targets.forEach(to -> copy(relationship, old, Internals.node(tx, to.id()), properties));
                        relationship.delete();
                        written += 1 + targets.size();
                    }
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
                copy(relationship, old, heir, relationship.getAllProperties());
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

    private static void copy(Relationship relationship, Node old, Node replacement, Map<String, Object> properties) {
        Node start = relationship.getStartNode().equals(old) ? replacement : relationship.getStartNode();
        Node end = relationship.getEndNode().equals(old) ? replacement : relationship.getEndNode();
        if (!start.equals(end) || !(relationship.isType(Graph.INTERACTS) || relationship.isType(Graph.SIMILAR_TO))) {
            properties.forEach(start.createRelationshipTo(end, relationship.getType())::setProperty);
        }
    }

    private static List<Relationship> list(ResourceIterable<Relationship> relationships) {
        try (relationships) {
            return relationships.stream().toList();
        }
    }
}
