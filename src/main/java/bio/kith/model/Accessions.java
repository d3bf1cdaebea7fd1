package bio.kith.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** UniProt accessions. */
public final class Accessions {
    private static final Pattern ACCESSION = Pattern.compile(
            "([OPQ][0-9][A-Z0-9]{3}[0-9]|[A-NR-Z][0-9](?:[A-Z][A-Z0-9]{2}[0-9]){1,2})(?:-\\d+|-PRO_\\d+)?");

    private Accessions() {}

    /** The accession without an isoform or chain suffix, or null if the name is not one. */
    public static @Nullable String parse(String name) {
        Matcher matcher = ACCESSION.matcher(name);
        return matcher.matches() ? matcher.group(1) : null;
    }
}
