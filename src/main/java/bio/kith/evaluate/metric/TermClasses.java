package bio.kith.evaluate.metric;

import bio.kith.model.Ontology;
import bio.kith.model.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is counted by term: every term on its own, or some pairs. A pair scores the lower of its terms' scores. */
final class TermClasses {
    /** Takes a class with a positive score. */
    interface Visitor {
        void visit(int number, double score);
    }

    private final Ontology ontology;
    private final List<int[]> pairs;

    /** With no pairs, a class's number is its term. */
    TermClasses(Ontology ontology, List<int[]> pairs) {
        this.ontology = ontology;
        this.pairs = pairs;
    }

    int size() {
        return pairs.isEmpty() ? ontology.size() : pairs.size();
    }

    Term term(int number) {
        return ontology.term(pairs.isEmpty() ? number : pairs.get(number)[0]);
    }

    @Nullable
    Term partner(int number) {
        return pairs.isEmpty() ? null : ontology.term(pairs.get(number)[1]);
    }

    double score(int number, TermScores scores) {
        return pairs.isEmpty()
                ? scores.of(number)
                : Math.min(scores.of(pairs.get(number)[0]), scores.of(pairs.get(number)[1]));
    }

    void forEachScored(TermScores scores, Visitor visitor) {
        for (int i = 0; i < (pairs.isEmpty() ? scores.size() : pairs.size()); i++) {
            int number = pairs.isEmpty() ? scores.term(i) : i;
            double score = score(number, scores);
            if (score > 0) {
                visitor.visit(number, score);
            }
        }
    }
}
