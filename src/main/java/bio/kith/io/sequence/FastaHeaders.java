package bio.kith.io.sequence;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.BareNames;
import bio.kith.io.names.Loci;
import bio.kith.io.names.Naming;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.text.Values;
import bio.kith.model.Accessions;
import bio.kith.model.Organism;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The protein that a FASTA header names: UniProt's, SGD's, STRING's or a bare one. */
final class FastaHeaders {
    private static final Pattern UNIPROT =
            Pattern.compile("(?s)(sp|tr)\\|([^|\\s]+)\\|?(\\S*)\\s*(.*?)(?: [A-Z]{2}=.*)?");
    private static final Pattern ISOFORM = Pattern.compile("(?:(?:sp|tr)\\|)?([A-Z0-9]+-(?:PRO_)?\\d+)(?:[|\\s].*)?");
    private static final Pattern SGD = Pattern.compile("(\\S+) (\\S+) SGDID:(S\\d+)");
    private static final Pattern TAXON = Pattern.compile(" OX=(\\d+)");
    private static final Pattern GENE = Pattern.compile(" GN=(\\S+)");

    private FastaHeaders() {}

    static Candidate protein(String header, Proteins proteins) {
        Matcher uniProt = UNIPROT.matcher(header);
        if (uniProt.matches()) {
            int taxon = Values.taxon(field(TAXON, header));
            String gene = field(GENE, header);
            Naming naming = Naming.uniProt(taxon, uniProt.group(2))
                    .loci(Loci.among(List.of(gene), taxon))
                    .symbol(gene)
                    .name(uniProt.group(4))
                    .synonym(uniProt.group(3));
            return proteins.of(naming, uniProt.group(1).equals("sp") ? Standing.REVIEWED : Standing.LISTED);
        }
        Matcher sgd = SGD.matcher(header);
        if (sgd.lookingAt()) {
            int yeast = Organism.YEAST.taxon();
            Naming naming = new Naming(yeast, sgd.group(3)).loci(Loci.among(List.of(sgd.group(1)), yeast));
            return proteins.of(naming.symbol(sgd.group(2)).synonym(sgd.group(1)), Standing.LISTED);
        }
        String name = header.split("\\s", 2)[0];
        return BareNames.isStringId(name)
                ? proteins.of(BareNames.stringId(name), Standing.LISTED)
                : proteins.named(name);
    }

    static boolean isIsoform(String header) {
        Matcher isoform = ISOFORM.matcher(header);
        return isoform.matches() && Accessions.parse(isoform.group(1)) != null;
    }

    /** The accession that an entry and its isoforms share, or null for any other header. */
    static @Nullable String accession(String header) {
        String name = header.split("\\s", 2)[0];
        return Accessions.parse(name.contains("|") ? name.split("\\|", -1)[1] : name);
    }

    private static String field(Pattern pattern, String header) {
        Matcher field = pattern.matcher(header);
        return field.find() ? field.group(1) : "";
    }
}
