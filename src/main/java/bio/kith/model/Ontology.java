package bio.kith.model;

import bio.kith.base.KithException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** One vocabulary's terms and their hierarchy. Terms are indexed in id order, so a lower index is a lower id. */
public final class Ontology {
    /** GO's deepest term has under 200. The limit keeps the closure linear in the number of terms. */
    public static final int MAX_ANCESTORS = 2_000;

    private final String vocabulary;
    private final List<Term> terms;
    private final String[] ids;
    private final IntRows parents;
    private final IntRows ancestors;
    private final int[] parentsFirst;
    private final int[] depths;

    /** The terms must be sorted by id, and {@code parents} indexed likewise. */
    public Ontology(String vocabulary, List<Term> terms, IntRows parents) {
        this.vocabulary = vocabulary;
        this.terms = List.copyOf(terms);
        this.ids = terms.stream().map(Term::id).toArray(String[]::new);
        this.parents = parents;
        this.parentsFirst = Hierarchy.parentsFirst(parents, term -> ids[term]);
        this.depths = new int[ids.length];
        int[][] closure = new int[ids.length][];
        int[] addedFor = new int[ids.length];
        int[] found = new int[ids.length];
        for (int term : parentsFirst) {
            int count = 0;
            found[count++] = term;
            depths[term] = parents.size(term) > 0 ? Integer.MAX_VALUE : isRoot(term) ? 0 : 1;
            for (int parent : parents.row(term)) {
                depths[term] = Math.min(depths[term], depths[parent] + 1);
                for (int ancestor : closure[parent]) {
                    if (addedFor[ancestor] != term + 1) {
                        addedFor[ancestor] = term + 1;
                        found[count++] = ancestor;
                    }
                }
            }
            if (count > MAX_ANCESTORS) {
                throw new KithException("The term '" + ids[term] + "' has more than " + MAX_ANCESTORS
                        + " ancestors, which is Kith's limit.");
            }
            closure[term] = Arrays.copyOf(found, count);
        }
        this.ancestors = IntRows.of(ids.length, term -> closure[term]);
    }

    public String vocabulary() {
        return vocabulary;
    }

    public int size() {
        return ids.length;
    }

    public Term term(int term) {
        return terms.get(term);
    }

    public String id(int term) {
        return ids[term];
    }

    /** The index of a term, or a negative number if there is none. */
    public int indexOf(String id) {
        return Arrays.binarySearch(ids, id);
    }

    public boolean isRoot(int term) {
        return terms.get(term).root();
    }

    /** Whether being annotated with this term says anything about a protein's function. */
    public boolean isInformative(int term) {
        return !isRoot(term) && !Vocabularies.isUnclassified(vocabulary, ids[term]);
    }

    public IntRows parents() {
        return parents;
    }

    /** A(f): each term with all its ancestors, the root included. */
    public IntRows ancestors() {
        return ancestors;
    }

    /** All terms, each after its parents. */
    public int[] parentsFirst() {
        return parentsFirst.clone();
    }

    /** Steps from the top by the shortest path: a root is at 0, its children and top categories at 1. */
    public int depth(int term) {
        return depths[term];
    }

    /** The most specific of a term's ancestors, itself included, that are in a subset. A root is never one. */
    public int[] nearestIn(IntPredicate subset, int term) {
        int[] within = Arrays.stream(ancestors.row(term))
                .filter(a -> subset.test(a) && !isRoot(a))
                .toArray();
        return Arrays.stream(within)
                .filter(a -> Arrays.stream(within).noneMatch(b -> b != a && ancestors.contains(b, a)))
                .toArray();
    }
}
