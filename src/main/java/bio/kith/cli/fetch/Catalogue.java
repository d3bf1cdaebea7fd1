package bio.kith.cli.fetch;

import bio.kith.model.Organism;
import java.net.URI;
import java.util.Arrays;
import java.util.List;

/** Where the Gene Ontology Consortium, UniProt-GOA and STRING publish their files. */
final class Catalogue {
    static final String STRING_RELEASE = "12.0";

    private static final String GO = "https://current.geneontology.org/";
    private static final String GOA_PROTEOMES = "https://ftp.ebi.ac.uk/pub/databases/GO/goa/proteomes/";
    private static final String STRING = "https://stringdb-downloads.org/download/";

    private Catalogue() {}

    static Remote ontology() {
        return current(GO + "ontology/go-basic.obo");
    }

    /** GO renamed its files in 2026. The older name is tried second, for mirrors made before then. */
    static Remote annotations(Organism organism) {
        return switch (organism) {
            case YEAST -> gaf("YEAST-mod", "sgd");
            case FISSION_YEAST -> gaf("SCHPO-mod", "pombase");
            case HUMAN -> gaf("HUMAN-uniprot", "goa_human");
            case MOUSE -> gaf("MOUSE-mod", "mgi");
            case RAT -> gaf("RAT-mod", "rgd");
            case ZEBRAFISH -> gaf("DANRE-mod", "zfin");
            case CHICKEN -> gaf("CHICK-uniprot", "goa_chicken");
            case COW -> gaf("BOVIN-uniprot", "goa_cow");
            case PIG -> gaf("PIG-uniprot", "goa_pig");
            case FLY -> gaf("DROME-mod", "fb");
            case WORM -> gaf("CAEEL-mod", "wb");
            case ARABIDOPSIS -> gaf("ARATH-mod", "tair");
            case DICTYOSTELIUM -> gaf("DICDI-mod", "dictybase");
            case E_COLI -> gaf("ECOLI-uniprot", "ecocyc");
        };
    }

    /** GOA's list of every other proteome: its name, its taxon and its file. */
    static Remote proteomeIndex() {
        return current(GOA_PROTEOMES + "proteome2taxid");
    }

    static Remote proteome(String fileName) {
        return current(GOA_PROTEOMES + fileName);
    }

    /** @param kind such as {@code links.detailed} */
    static Remote string(int taxon, String kind) {
        String folder = "protein." + kind + ".v" + STRING_RELEASE;
        String ending = kind.equals("sequences") ? ".fa.gz" : ".txt.gz";
        return new Remote(
                stringTaxa(taxon).stream()
                        .map(id -> URI.create(STRING + folder + "/" + id + "." + folder + ending))
                        .toList(),
                true);
    }

    /** STRING files some organisms under the species and some under a strain, and not alike in every release. */
    private static List<Integer> stringTaxa(int taxon) {
        return Organism.of(taxon)
                .map(organism -> switch (organism) {
                    case YEAST -> List.of(4932);
                    case E_COLI -> List.of(511145);
                    case FISSION_YEAST -> List.of(284812, 4896);
                    case DICTYOSTELIUM -> List.of(44689, 352472);
                    default -> List.of(taxon);
                })
                .orElse(List.of(taxon));
    }

    private static Remote gaf(String name, String olderName) {
        return current(GO + "annotations/gaf/" + name + ".gaf.gz", GO + "annotations/" + olderName + ".gaf.gz");
    }

    private static Remote current(String... addresses) {
        return new Remote(Arrays.stream(addresses).map(URI::create).toList(), false);
    }
}
