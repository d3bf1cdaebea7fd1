package bio.kith.predict.similarity;

import bio.kith.model.IntRows;
import bio.kith.model.Ontology;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.eclipse.collections.impl.map.mutable.primitive.IntDoubleHashMap;

/**
 * Wang's measure: an ancestor contributes to a term the highest product of link weights on a path between them, and
 * the similarity is the shared ancestors' share of all contributions.
 *
 * @param partOf the parents that a term is only part of
 */
record Wang(Ontology ontology, IntRows partOf) implements TermMeasure {
    private static final double IS_A = 0.8;
    private static final double PART_OF = 0.6;

    @Override
    public double between(int a, int b) {
        IntDoubleHashMap ofA = contributions(a);
        IntDoubleHashMap ofB = contributions(b);
        double shared = 0;
        double all = 0;
        for (int ancestor : IntStream.concat(
                        Arrays.stream(ontology.ancestors().row(a)),
                        Arrays.stream(ontology.ancestors().row(b)))
                .sorted()
                .distinct()
                .toArray()) {
            double both = ofA.get(ancestor) + ofB.get(ancestor);
            all += both;
            shared += ofA.containsKey(ancestor) && ofB.containsKey(ancestor) ? both : 0;
        }
        return shared / all;
    }

    private IntDoubleHashMap contributions(int term) {
        IntDoubleHashMap contributions = new IntDoubleHashMap();
        contributions.put(term, 1);
        // A term has more ancestors than any of its parents, so this order puts children first.
        Arrays.stream(ontology.ancestors().row(term))
                .boxed()
                .sorted(Comparator.comparingInt(
                        ancestor -> -ontology.ancestors().size(ancestor)))
                .forEachOrdered(child -> {
                    for (int parent : ontology.parents().row(child)) {
                        double passed = contributions.get(child) * (partOf.contains(child, parent) ? PART_OF : IS_A);
                        contributions.put(parent, Math.max(contributions.get(parent), passed));
                    }
                });
        return contributions;
    }
}
