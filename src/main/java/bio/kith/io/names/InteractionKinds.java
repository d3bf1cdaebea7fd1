package bio.kith.io.names;

import java.util.List;
import java.util.regex.Pattern;

/** Sorts the types of interaction that PSI-MI, BioGRID and Cytoscape name into physical and genetic. */
public final class InteractionKinds {
    public static final String PHYSICAL = "physical";
    public static final String GENETIC = "genetic";

    private static final Pattern GENETIC_TYPE =
            Pattern.compile("(?i)(?<![a-z])genetic|synthetic|suppress|epista|phenotypic|dosage|^gl$");
    private static final Pattern PHYSICAL_TYPE = Pattern.compile(
            "(?i)physical|^association$|direct.interaction|co.?locali[sz]ation|proximity|reaction$|cleavage|bind|bond|complex|^ppi?$");

    private InteractionKinds() {}

    /** The broad kind, if the type implies one, and then the type itself. */
    public static List<String> of(String type) {
        if (GENETIC_TYPE.matcher(type).find()) {
            return with(GENETIC, type);
        }
        return PHYSICAL_TYPE.matcher(type).find() ? with(PHYSICAL, type) : List.of(type);
    }

    private static List<String> with(String broad, String type) {
        return type.equalsIgnoreCase(broad) ? List.of(broad) : List.of(broad, type);
    }
}
