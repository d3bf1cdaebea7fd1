package bio.kith.model;

/** IC(f) = ln(N / the number of proteins with f or a descendant). A term that nobody has counts as had by one. */
public final class InformationContent {
    private final Labels propagated;

    public InformationContent(Labels labels) {
        this.propagated = labels.propagated();
    }

    public double of(int term) {
        return content(propagated.labelled(), propagated.count(term));
    }

    /** The content once one protein's labels are left out. */
    public double without(int term, int protein) {
        return content(propagated.labelledWithout(protein), propagated.countWithout(term, protein));
    }

    private static double content(int labelled, int holders) {
        return Math.log((double) Math.max(1, labelled) / Math.max(1, holders));
    }
}
