package bio.kith.predict.similarity;

import bio.kith.model.IntRows;
import bio.kith.model.Ontology;

/** fsim(f, g) = |A(f) ∩ A(g)| / sqrt(|A(f)| |A(g)|). */
public record Cosine(Ontology ontology) implements TermMeasure {
    @Override
    public double between(int a, int b) {
        IntRows ancestors = ontology.ancestors();
        int shared = 0;
        int i = ancestors.start(a);
        int j = ancestors.start(b);
        while (i < ancestors.end(a) && j < ancestors.end(b)) {
            int left = ancestors.at(i);
            int right = ancestors.at(j);
            shared += left == right ? 1 : 0;
            i += left <= right ? 1 : 0;
            j += left >= right ? 1 : 0;
        }
        return shared / Math.sqrt((double) ancestors.size(a) * ancestors.size(b));
    }
}
