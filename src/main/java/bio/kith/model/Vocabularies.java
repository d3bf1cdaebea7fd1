package bio.kith.model;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The names of GO's three aspects and of the category schemes. */
public final class Vocabularies {
    public static final String BP = "BP";
    public static final String MF = "MF";
    public static final String CC = "CC";
    public static final List<String> GO = List.of(BP, MF, CC);
    public static final String FUNCAT = "FunCat";
    public static final String CATEGORIES = "categories";

    private Vocabularies() {}

    /** The aspect that a name stands for: short, long, or as GAF and gene2go write it. */
    public static Optional<String> aspect(String name) {
        return Optional.ofNullable(
                switch (name.toLowerCase(Locale.ROOT).replace(' ', '_')) {
                    case "bp", "p", "biological_process", "process" -> BP;
                    case "mf", "f", "molecular_function", "function" -> MF;
                    case "cc", "c", "cellular_component", "component" -> CC;
                    default -> null;
                });
    }

    /** The one spelling of a name that Kith knows; any other name as it is. */
    public static String canonical(String name) {
        return aspect(name).orElse(name.equalsIgnoreCase(FUNCAT) ? FUNCAT : name);
    }

    /** The aspect whose root this term is. */
    public static Optional<String> ofRoot(String termId) {
        return Optional.ofNullable(
                switch (termId) {
                    case "GO:0008150" -> BP;
                    case "GO:0003674" -> MF;
                    case "GO:0005575" -> CC;
                    default -> null;
                });
    }

    /** FunCat's 98 and 99 say that the function is not known. */
    public static boolean isUnclassified(String vocabulary, String termId) {
        return vocabulary.equals(FUNCAT) && (termId.equals("98") || termId.equals("99"));
    }

    /** The present vocabulary that a user's name stands for. */
    public static String named(String name, Collection<String> present) {
        String wanted = canonical(name);
        return present.contains(wanted)
                ? wanted
                : present.stream()
                        .filter(wanted::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new KithException(
                                "The graph has no vocabulary " + quote(name) + ". " + Wording.suggest(name, present)));
    }
}
