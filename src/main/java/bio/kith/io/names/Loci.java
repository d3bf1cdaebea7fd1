package bio.kith.io.names;

import bio.kith.model.Organism;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Locus names whose shape alone says what they are. */
public final class Loci {
    private static final Pattern UPPER_CASE = Pattern.compile(
            "Y[A-P][LR]\\d{3}[WC](-[A-Z])?|Q0\\d{3}|R00\\d0[WC]|AT[1-5CM]G\\d{5}", Pattern.CASE_INSENSITIVE);
    private static final Pattern FISSION_YEAST =
            Pattern.compile("SP([ABC][CP]|MIT|MTR)[0-9A-Z]*\\.\\d{2,3}C?", Pattern.CASE_INSENSITIVE);
    private static final Pattern E_COLI = Pattern.compile("b\\d{4}");

    /** The vertebrates in BioGRID, whose "systematic names" are clone names that several genes may share. */
    private static final Set<Integer> VERTEBRATES = Set.of(
            7955, 8355, 8364, 9031, 9103, 9544, 9598, 9606, 9615, 9685, 9796, 9823, 9913, 9940, 9986, 10029, 10090,
            10116, 10141, 60711);

    private Loci() {}

    /** The name as its own database spells it, or null if it is no locus name in that taxon. */
    public static @Nullable String parse(String name, int taxon) {
        if (isVertebrate(taxon)) {
            return null;
        }
        if (UPPER_CASE.matcher(name).matches()) {
            return name.toUpperCase(Locale.ROOT);
        }
        if (FISSION_YEAST.matcher(name).matches()) {
            String upper = name.toUpperCase(Locale.ROOT);
            return upper.endsWith("C") ? StringUtils.chop(upper) + "c" : upper;
        }
        boolean mayBeEColi = taxon == Organism.UNKNOWN || taxon == Organism.E_COLI.taxon();
        return mayBeEColi && E_COLI.matcher(name).matches() ? name : null;
    }

    /** The locus names among some names, in order. UniProt joins those of a merged gene with a slash. */
    public static List<String> among(Collection<String> names, int taxon) {
        Set<String> loci = new LinkedHashSet<>();
        for (String name : names) {
            for (String part : StringUtils.split(name, '/')) {
                String locus = parse(part, taxon);
                if (locus != null) {
                    loci.add(locus);
                }
            }
        }
        return List.copyOf(loci);
    }

    public static boolean isVertebrate(int taxon) {
        return VERTEBRATES.contains(taxon);
    }
}
