package bio.kith.predict;

/** A fitted method. It is immutable, and threads share it by taking a scorer each. */
public interface Predictor {
    Scorer newScorer();

    /** One thread's scratch space. */
    interface Scorer {
        /** Scores a protein as if it had no labels, whether or not it was a training protein. */
        Prediction predict(int protein);
    }
}
