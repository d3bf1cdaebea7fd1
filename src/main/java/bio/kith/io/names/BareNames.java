package bio.kith.io.names;

import static bio.kith.base.Wording.quote;

import bio.kith.io.MalformedRow;
import bio.kith.io.text.Values;
import bio.kith.model.Accessions;
import bio.kith.model.Organism;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A protein's name with nothing around it to say what kind of name it is, as in a table cell. */
public final class BareNames {
    private static final String MONTH = "(Jan|Feb|Mar|M\u00e4r|Mrz|Apr|May|Jun|Jul|Aug|Sept?|Oct|Okt|Nov|Dec|Dez)";
    private static final Pattern DATE = Pattern.compile(
            "\\d\\d?[-./ ] ?" + MONTH + "([-./ ]\\d{2,4})?|" + MONTH
                    + "[-./ ]\\d\\d|\\d{1,4}[-./]\\d\\d?[-./]\\d{1,4}([T ][\\d:]+)?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern STRING_ID =
            Pattern.compile("[1-9]\\d{1,7}\\.(?!\\d+[eE][-+]?\\d+$)(?=\\S*[A-Za-z])\\S++");
    private static final Pattern UNIPROT_HEADER = Pattern.compile("(?:sp|tr)\\|([^|]+)(?:\\|([^|]*))?");
    private static final Pattern DATABASE_PREFIX = Pattern.compile(
            "(?i:UniProtKB|UniProt|SGD|PomBase|FB|FlyBase|WB|WormBase|ZFIN|dictyBase|RefSeq|Ensembl|GeneID|NCBIGene):(?=.)|MGI:(?=MGI:)");
    private static final Pattern FRACTION = Pattern.compile("-?\\d[.,]\\d+");

    private BareNames() {}

    public static Naming parse(String name, int taxon) {
        if (isStringId(name)) {
            return stringId(name);
        }
        Matcher header = UNIPROT_HEADER.matcher(name);
        if (header.matches()) {
            return Naming.uniProt(taxon, header.group(1)).synonym(header.group(2));
        }
        if (FRACTION.matcher(name).matches()) {
            throw new MalformedRow(quote(name) + " is a number where a protein's name should be");
        }
        Matcher prefix = DATABASE_PREFIX.matcher(name);
        return Naming.byShape(taxon, prefix.lookingAt() ? name.substring(prefix.end()) : name);
    }

    public static boolean isStringId(String name) {
        return STRING_ID.matcher(name).matches();
    }

    /** An id in one of STRING's own files. Only the first dot ends the taxon: {@code 6239.F53C11.8.1}. */
    public static Naming stringId(String id) {
        int dot = id.indexOf('.');
        return dot > 0 && Values.isDigits(id.substring(0, dot))
                ? Naming.byShape(Values.taxon(id.substring(0, dot)), id.substring(dot + 1))
                        .synonym(id)
                : Naming.byShape(Organism.UNKNOWN, id);
    }

    /** Whether a name has a shape that no column heading has. */
    public static boolean isDatabaseId(String name) {
        return Loci.parse(name, Organism.UNKNOWN) != null || Accessions.parse(name) != null || isStringId(name);
    }

    /** Whether this is what a spreadsheet makes of a symbol such as SEPT2 or MARCH1. */
    public static boolean isDate(String name) {
        return DATE.matcher(name).matches();
    }
}
