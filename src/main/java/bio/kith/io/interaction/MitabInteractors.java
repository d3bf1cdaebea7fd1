package bio.kith.io.interaction;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.GoEntries;
import bio.kith.io.names.Loci;
import bio.kith.io.names.Naming;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import bio.kith.model.Accessions;
import bio.kith.model.Organism;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The proteins of MITAB rows. Interactor B's column follows interactor A's. */
final class MitabInteractors {
    private static final int IDS = 0;
    private static final int OTHER_IDS = 2;
    private static final int ALIASES = 4;
    private static final int TAXON = 9;
    private static final String ENTREZ = "entrez gene/locuslink";
    private static final Set<String> UNIPROT = Set.of("uniprotkb", "uniprot", "uniprot/swiss-prot");
    private static final Set<String> OTHER_MOLECULES =
            Set.of("chebi", "chembl", "chembl compound", "pubchem", "rnacentral", "complex portal");

    /** Protein, peptide, unknown participant, and the gene that stands for its product in a genetic interaction. */
    private static final List<String> PROTEIN_TYPES = List.of("MI:0326", "MI:0327", "MI:0329", "MI:0250");

    private static final Set<String> CHECKSUMS = Set.of("irefindex", "rogid", "crogid", "icrogid", "crc64");

    private final Proteins proteins;

    MitabInteractors(Proteins proteins) {
        this.proteins = proteins;
    }

    /** @param type the interactor's type cell, which MITAB 2.5 lacks */
    Candidate of(Cells row, int side, @Nullable String type) {
        if (type != null && type.contains("MI:") && PROTEIN_TYPES.stream().noneMatch(type::contains)) {
            return Candidate.skipped(Skips.NOT_A_PROTEIN);
        }
        return proteins.remember(
                row.get(IDS + side) + "\t" + row.get(OTHER_IDS + side) + "\t" + row.get(TAXON + side),
                unused -> parse(row, side));
    }

    private Candidate parse(Cells row, int side) {
        List<MitabField> ids = MitabField.in(row, IDS + side);
        if (ids.isEmpty()) {
            return Candidate.skipped(Skips.NO_NAME);
        }
        if (ids.stream().anyMatch(id -> OTHER_MOLECULES.contains(id.database()))) {
            return Candidate.skipped(Skips.NOT_A_PROTEIN);
        }
        int taxon = taxon(MitabField.in(row, TAXON + side));
        List<MitabField> names = new ArrayList<>(MitabField.in(row, OTHER_IDS + side));
        names.addAll(MitabField.in(row, ALIASES + side));
        Naming naming = ids.stream()
                .filter(id -> UNIPROT.contains(id.database()))
                .findFirst()
                .map(id -> Naming.uniProt(taxon, id.value()).loci(loci(names, taxon, Integer.MAX_VALUE)))
                .orElseGet(() -> keyedByGene(ids, names, taxon));
        for (MitabField name : names) {
            if (isSymbol(name)) {
                naming.symbol(name.value());
            } else if (!name.value().contains(" ") && !CHECKSUMS.contains(name.database())) {
                naming.synonym(cited(name));
            }
        }
        return proteins.of(naming, Standing.LISTED);
    }

    private static Naming keyedByGene(List<MitabField> ids, List<MitabField> names, int taxon) {
        MitabField id = ids.stream()
                .filter(field -> field.database().equals(ENTREZ))
                .findFirst()
                .orElse(ids.get(0));
        Naming naming = new Naming(taxon, cited(id)).loci(loci(names, taxon, 1));
        List<String> accessions = names.stream()
                .filter(name -> UNIPROT.contains(name.database()))
                .map(name -> Accessions.parse(name.value()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return accessions.size() == 1 ? naming.accession(accessions.get(0)) : naming;
    }

    /** A synonym that looks like a locus name is a retired one. */
    private static List<String> loci(List<MitabField> names, int taxon, int most) {
        List<String> current = names.stream()
                .filter(name -> !name.description().contains("synonym")
                        && !name.database().contains("synonym"))
                .map(MitabField::value)
                .toList();
        return Loci.among(current, taxon).stream().limit(most).toList();
    }

    /** IntAct marks the gene name; BioGRID lists it first among the other ids, unmarked. */
    private static boolean isSymbol(MitabField name) {
        return name.description().equals("gene name")
                || name.database().equals("gene name")
                || (name.database().equals(ENTREZ) && name.description().isEmpty() && !Values.isDigits(name.value()));
    }

    private static String cited(MitabField id) {
        if (UNIPROT.contains(id.database())) {
            return Objects.requireNonNullElse(Accessions.parse(id.value()), id.value());
        }
        return id.database().equals(ENTREZ) ? id.value() : GoEntries.cited(id.database(), id.value());
    }

    /** Some files put the host's taxon before the interactor's own. Negative ids mean "in vitro" and the like. */
    private static int taxon(List<MitabField> taxa) {
        String last = taxa.isEmpty() ? "" : taxa.get(taxa.size() - 1).value();
        return last.startsWith("-") ? Organism.UNKNOWN : Values.taxon(last);
    }
}
