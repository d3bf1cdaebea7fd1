package bio.kith.predict.similarity;

/** A symmetric similarity of two terms of one ontology. */
public interface TermMeasure {
    double between(int a, int b);
}
