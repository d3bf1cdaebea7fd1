package bio.kith.store;

import bio.kith.base.Wording;
import bio.kith.model.Vocabularies;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.ResourceIterable;

/** How many of the network's proteins have labels and sequences. Near none means that identifiers do not match. */
public final class Coverage {
    private static final double NEAR_NONE = 0.05;
    private static final int EXAMPLES = 3;

    /** The proteins with one kind of data. */
    private static final class Overlap {
        long inNetwork;
        long outside;
        final List<String> networkOnly = new ArrayList<>();
        final List<String> dataOnly = new ArrayList<>();

        void add(String id, boolean interacts, boolean hasData) {
            inNetwork += interacts && hasData ? 1 : 0;
            outside += hasData && !interacts ? 1 : 0;
            List<String> examples = interacts ? networkOnly : dataOnly;
            if (interacts != hasData && examples.size() < EXAMPLES) {
                examples.add(id);
            }
        }
    }

    private final Overlap labels = new Overlap();
    private final Overlap sequences = new Overlap();
    private long networkProteins;

    public static Coverage read(Scan scan) {
        Coverage coverage = new Coverage();
        scan.nodes(Graph.PROTEIN, protein -> {
            String id = String.valueOf(protein.getProperty(Graph.ID, null));
            boolean interacts = protein.hasRelationship(Graph.INTERACTS);
            coverage.networkProteins += interacts ? 1 : 0;
            coverage.labels.add(id, interacts, isLabelled(protein));
            coverage.sequences.add(id, interacts, protein.hasProperty(Graph.SEQUENCE));
        });
        return coverage;
    }

    public long networkProteins() {
        return networkProteins;
    }

    /** The share of network proteins with a label in any vocabulary, or null if there is no network. */
    public @Nullable Double labelledShare() {
        return share(labels);
    }

    public @Nullable Double sequenceShare() {
        return share(sequences);
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        warn(warnings, labels, "annotations");
        warn(warnings, sequences, "sequences");
        return warnings;
    }

    private void warn(List<String> warnings, Overlap overlap, String data) {
        if (overlap.outside > overlap.inNetwork && overlap.inNetwork < NEAR_NONE * networkProteins) {
            warnings.add("The identifiers do not match: only " + overlap.inNetwork + " of "
                    + Wording.count(networkProteins, "network protein")
                    + " have " + data + ". The network has " + Wording.list(overlap.networkOnly) + ", and the " + data
                    + " have "
                    + Wording.list(overlap.dataOnly)
                    + ". Import aliases that link the two, or check that the organism is the same.");
        }
    }

    private @Nullable Double share(Overlap overlap) {
        return networkProteins == 0 ? null : (double) overlap.inNetwork / networkProteins;
    }

    private static boolean isLabelled(Node protein) {
        try (ResourceIterable<Relationship> annotations =
                protein.getRelationships(Direction.OUTGOING, Graph.ANNOTATED_WITH)) {
            return annotations.stream().anyMatch(annotation -> {
                Node term = annotation.getEndNode();
                String id = String.valueOf(term.getProperty(Graph.ID, null));
                return !"ND".equals(annotation.getProperty(Graph.EVIDENCE, null))
                        && !term.hasProperty(Graph.RETIRED)
                        && !term.hasProperty(Graph.ROOT)
                        && Vocabularies.ofRoot(id).isEmpty()
                        && !Vocabularies.isUnclassified(String.valueOf(term.getProperty(Graph.VOCABULARY, null)), id);
            });
        }
    }
}
