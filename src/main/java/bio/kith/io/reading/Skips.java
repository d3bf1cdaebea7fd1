package bio.kith.io.reading;

/** The reasons for skipping a row that several formats share. */
public final class Skips {
    public static final String MALFORMED = "malformed";
    public static final String OTHER_ORGANISM = "another organism";
    public static final String NOT_A_PROTEIN = "not a protein";
    public static final String NO_NAME = "no protein name";
    public static final String NO_TERM = "no term";
    public static final String NO_DOMAIN = "no domain";
    public static final String NO_ALIAS = "no alias";
    public static final String NOT_AN_IDENTIFIER = "not a protein identifier";
    public static final String BELOW_MIN_WEIGHT = "below minWeight";

    private Skips() {}
}
