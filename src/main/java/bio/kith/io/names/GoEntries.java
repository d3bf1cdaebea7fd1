package bio.kith.io.names;

import bio.kith.io.text.Values;
import bio.kith.model.Accessions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The gene products of GAF, GPAD and GPI files. */
public final class GoEntries {
    /** Protein, gene and protein-coding gene, as GPI 2.0 writes them. */
    private static final Set<String> CODING_TYPES = Set.of("PR:000000001", "SO:0000704", "SO:0001217");

    private static final Pattern NOT_CODING =
            Pattern.compile("(?i)rna|complex|ribozyme|transcript|pseudogene|^SO:|^GO:");

    private GoEntries() {}

    /** A type that is unknown or vague counts as a protein, since old files call every product a gene. */
    public static boolean isProtein(String database, String type) {
        return !database.equals("ComplexPortal")
                && !database.equals("RNAcentral")
                && (CODING_TYPES.contains(type) || !NOT_CODING.matcher(type).find());
    }

    /**
     * UniProt lists every gene that makes a protein. An organism's own database lists one gene, with its current
     * locus name first and retired ones after it.
     */
    public static Naming of(String database, String id, int taxon, String symbol, List<String> synonyms) {
        List<String> names = new ArrayList<>(List.of(id, symbol));
        names.addAll(synonyms);
        List<String> loci = Loci.among(names, taxon);
        Naming naming = isUniProt(database)
                ? Naming.uniProt(taxon, id).loci(loci)
                : new Naming(taxon, cited(database, id)).loci(loci.subList(0, Math.min(1, loci.size())));
        return naming.symbol(symbol).synonyms(synonyms);
    }

    /** The accession in a cross-reference such as {@code UniProtKB:P34111-2}, or null for another database's. */
    public static @Nullable String accession(String reference) {
        return isUniProt(reference) ? Accessions.parse(StringUtils.substringAfter(reference, ':')) : null;
    }

    /** A bare number is left to Entrez, so RGD's 2004 is {@code RGD:2004}. */
    public static String cited(String database, String id) {
        boolean entrez = database.equals("NCBIGene") || database.equals("GeneID");
        return Values.isDigits(id) && !entrez && !database.isEmpty() ? database + ":" + id : id;
    }

    private static boolean isUniProt(String database) {
        return database.regionMatches(true, 0, "UniProt", 0, 7);
    }
}
