package bio.kith.base;

/** A failure that the user can fix. The message names the cause and, where it can, the fix. */
public class KithException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** It takes no cause, because Neo4j shows the user only the innermost one. */
    public KithException(String message) {
        super(message);
    }
}
