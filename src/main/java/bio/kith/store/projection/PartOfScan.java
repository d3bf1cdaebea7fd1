package bio.kith.store.projection;

import bio.kith.model.IntRows;
import bio.kith.model.Ontology;
import bio.kith.model.Vocabularies;
import bio.kith.store.Graph;
import bio.kith.store.Scan;
import bio.kith.store.Stored;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** Reads which of an ontology's links are part_of and not is_a, which only Wang's similarity tells apart. */
final class PartOfScan {
    private PartOfScan() {}

    static IntRows read(Scan scan, Ontology ontology) {
        IntArrayList parts = new IntArrayList();
        IntArrayList wholes = new IntArrayList();
        scan.relationships(Graph.PART_OF, link -> {
            int part = indexOf(link.getStartNode(), ontology);
            int whole = indexOf(link.getEndNode(), ontology);
            if (part >= 0 && whole >= 0 && !isAlsoIsA(link)) {
                parts.add(part);
                wholes.add(whole);
            }
        });
        return IntRows.ofPairs(ontology.size(), parts.toArray(), wholes.toArray());
    }

    private static int indexOf(Node term, Ontology ontology) {
        String id = Stored.text(term.getProperty(Graph.ID, null));
        String vocabulary = Stored.text(term.getProperty(Graph.VOCABULARY, null));
        boolean elsewhere =
                vocabulary != null && !Vocabularies.canonical(vocabulary).equals(ontology.vocabulary());
        return id == null || elsewhere ? -1 : ontology.indexOf(id);
    }

    private static boolean isAlsoIsA(Relationship link) {
        try (var parents = link.getStartNode().getRelationships(Direction.OUTGOING, Graph.IS_A)) {
            return parents.stream().anyMatch(parent -> parent.getEndNode().equals(link.getEndNode()));
        }
    }
}
