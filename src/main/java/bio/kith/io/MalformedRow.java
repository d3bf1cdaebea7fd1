package bio.kith.io;

import bio.kith.base.KithException;

/** Why the current row cannot be read. The loop over the rows adds the file and line, or counts it as skipped. */
public final class MalformedRow extends KithException {
    private static final long serialVersionUID = 1;

    public MalformedRow(String reason) {
        super(reason);
    }
}
