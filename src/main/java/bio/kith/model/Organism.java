package bio.kith.model;

import bio.kith.config.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The model organisms that Kith knows by name. Any other works by its NCBI taxon id. */
public enum Organism {
    YEAST(List.of(559292, 4932), "yeast", "Saccharomyces cerevisiae", "budding yeast"),
    FISSION_YEAST(List.of(284812, 4896), "pombe", "Schizosaccharomyces pombe", "fission yeast"),
    HUMAN(List.of(9606), "human", "Homo sapiens"),
    MOUSE(List.of(10090), "mouse", "Mus musculus"),
    RAT(List.of(10116), "rat", "Rattus norvegicus"),
    ZEBRAFISH(List.of(7955), "zebrafish", "Danio rerio"),
    CHICKEN(List.of(9031), "chicken", "Gallus gallus"),
    COW(List.of(9913), "cow", "Bos taurus"),
    PIG(List.of(9823), "pig", "Sus scrofa"),
    FLY(List.of(7227), "fly", "Drosophila melanogaster", "fruit fly"),
    WORM(List.of(6239), "worm", "Caenorhabditis elegans"),
    ARABIDOPSIS(List.of(3702), "arabidopsis", "Arabidopsis thaliana"),
    DICTYOSTELIUM(List.of(44689, 352472), "dicty", "Dictyostelium discoideum"),
    E_COLI(List.of(83333, 511145), "ecoli", "Escherichia coli");

    public static final int UNKNOWN = 0;

    /** The type of a config key that names an organism. */
    public static final Type<Integer> TAXON = Type.of(
            "an NCBI taxon id such as 9606, or a model organism's name such as 'yeast'",
            value -> taxonOf(value.toString().strip()).orElse(null));

    private static final Organism[] ALL = values();

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<Integer> taxa;

    private final String commonName;
    private final String species;
    private final String otherName;

    Organism(List<Integer> taxa, String commonName, String species) {
        this(taxa, commonName, species, commonName);
    }

    Organism(List<Integer> taxa, String commonName, String species, String otherName) {
        this.taxa = taxa;
        this.commonName = commonName;
        this.species = species;
        this.otherName = otherName;
    }

    public int taxon() {
        return taxa.get(0);
    }

    public String commonName() {
        return commonName;
    }

    /** The one id that Kith stores where databases use both a species' and its reference strain's. */
    public static int canonical(int taxon) {
        return of(taxon).map(Organism::taxon).orElse(taxon);
    }

    public static Optional<Organism> of(int taxon) {
        for (Organism organism : ALL) {
            if (organism.taxa.contains(taxon)) {
                return Optional.of(organism);
            }
        }
        return Optional.empty();
    }

    /** The organism with a common name, a species name or its short form, such as {@code E. coli}. */
    public static Optional<Organism> named(String name) {
        String wanted = letters(name);
        return Arrays.stream(ALL)
                .filter(o ->
                        List.of(o.commonName, o.otherName, o.species, o.species.replaceFirst("[a-z]+", "")).stream()
                                .anyMatch(known -> letters(known).equals(wanted)))
                .findFirst();
    }

    /** The canonical taxon that a number or an organism's name stands for. */
    public static Optional<Integer> taxonOf(String text) {
        return text.matches("[1-9]\\d{0,8}")
                ? Optional.of(canonical(Integer.parseInt(text)))
                : named(text).map(Organism::taxon);
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s._-]", "");
    }
}
