package bio.kith.evaluate.metric;

import bio.kith.model.IntRows;
import bio.kith.model.Labels;
import bio.kith.model.Ontology;

/** Information accretion: log2((1 + proteins with all of a term's parents) / (1 + proteins with the term)). */
public final class Accretion {
    private Accretion() {}

    /** The bits of each term of the ontology. */
    public static double[] of(Labels labels) {
        Labels propagated = labels.propagated();
        Ontology ontology = labels.ontology();
        IntRows holders = propagated.terms().transpose(ontology.size());
        double[] bits = new double[ontology.size()];
        for (int term = 0; term < bits.length; term++) {
            int[] parents = ontology.parents().row(term);
            int withParents = parents.length == 0 ? propagated.labelled() : holdersOfAll(parents, holders);
            bits[term] = Math.log((1.0 + withParents) / (1.0 + propagated.count(term))) / Math.log(2);
        }
        return bits;
    }

    private static int holdersOfAll(int[] terms, IntRows holders) {
        int rarest = terms[0];
        for (int term : terms) {
            rarest = holders.size(term) < holders.size(rarest) ? term : rarest;
        }
        int count = 0;
        for (int i = holders.start(rarest); i < holders.end(rarest); i++) {
            boolean hasAll = true;
            for (int term : terms) {
                hasAll = hasAll && (term == rarest || holders.contains(term, holders.at(i)));
            }
            count += hasAll ? 1 : 0;
        }
        return count;
    }
}
