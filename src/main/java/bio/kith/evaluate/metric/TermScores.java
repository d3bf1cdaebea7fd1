package bio.kith.evaluate.metric;

import bio.kith.model.IntRows;
import bio.kith.model.Ontology;

/** A score for some of an ontology's terms. It is one thread's scratch space, refilled for each protein. */
final class TermScores {
    private final Ontology ontology;
    private final double[] scores;
    private final int[] scored;
    private final boolean[] stated;
    private int size;

    TermScores(Ontology ontology) {
        this.ontology = ontology;
        this.scores = new double[ontology.size()];
        this.scored = new int[ontology.size()];
        this.stated = new boolean[ontology.size()];
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            scores[scored[i]] = 0;
            stated[scored[i]] = false;
        }
        size = 0;
    }

    /** The number of terms with a positive score. */
    int size() {
        return size;
    }

    int term(int position) {
        return scored[position];
    }

    double of(int term) {
        return scores[term];
    }

    /** Gives a term at least this score. */
    void raise(int term, double score) {
        if (score > scores[term]) {
            if (scores[term] == 0) {
                scored[size++] = term;
            }
            scores[term] = score;
        }
    }

    /** Gives a term and its ancestors at least this score. Do not mix it with {@link #raise}. */
    void raiseLineage(int term, double score) {
        if (score > scores[term]) {
            IntRows ancestors = ontology.ancestors();
            for (int i = ancestors.start(term), end = ancestors.end(term); i < end; i++) {
                raise(ancestors.at(i), score);
            }
        }
    }

    /** Gives each ancestor that has no score the highest of its children's. */
    void fillUpward() {
        int count = size;
        for (int i = 0; i < count; i++) {
            stated[scored[i]] = true;
        }
        for (int i = 0; i < count; i++) {
            fillParents(scored[i]);
        }
    }

    private void fillParents(int term) {
        for (int parent : ontology.parents().row(term)) {
            if (!stated[parent] && scores[parent] < scores[term]) {
                raise(parent, scores[term]);
                fillParents(parent);
            }
        }
    }
}
