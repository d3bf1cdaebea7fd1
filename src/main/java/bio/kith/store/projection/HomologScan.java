package bio.kith.store.projection;

import bio.kith.model.Network;
import bio.kith.store.Graph;
import bio.kith.store.Internals;
import bio.kith.store.Scan;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** Reads SIMILAR_TO as an undirected network weighted by bit score. A link with no score counts as 1. */
final class HomologScan {
    private HomologScan() {}

    static Network read(Scan scan, ProteinIndex proteins) {
        IntArrayList from = new IntArrayList();
        IntArrayList to = new IntArrayList();
        DoubleArrayList scores = new DoubleArrayList();
        scan.relationships(Graph.SIMILAR_TO, link -> {
            int start = proteins.of(Internals.startId(link));
            int end = proteins.of(Internals.endId(link));
            if (start >= 0 && end >= 0) {
                scores.add(link.getProperty(Graph.BIT_SCORE, null) instanceof Number score ? score.doubleValue() : 1);
                from.add(start);
                to.add(end);
            }
        });
        return Network.of(proteins.proteome().size(), from.size(), from.toArray(), to.toArray(), scores.toArray());
    }
}
