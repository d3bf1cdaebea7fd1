package bio.kith.predict;

/** How a method's scores are brought between 0 and 1, where one threshold applies to every protein. */
public enum ScoreScale {
    /** They are there already. */
    BOUNDED,
    /** They have no upper bound, so each protein's are divided by its best. */
    UNBOUNDED;

    /** What one protein's scores are divided by. */
    public double divisor(double[] scores) {
        double best = 0;
        if (this == UNBOUNDED) {
            for (double score : scores) {
                if (score > best) {
                    best = score;
                }
            }
        }
        return best > 0 ? best : 1;
    }
}
