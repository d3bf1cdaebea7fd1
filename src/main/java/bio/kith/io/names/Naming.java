package bio.kith.io.names;

import bio.kith.io.ProteinRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.text.Values;
import bio.kith.model.Accessions;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what a file says of one protein's names. */
public final class Naming {
    private final String id;
    private final Set<String> loci = new LinkedHashSet<>();
    private final Set<String> synonyms = new LinkedHashSet<>();
    private int taxon;
    private @Nullable String accession;
    private @Nullable String symbol;
    private @Nullable String name;

    public Naming(int taxon, String id) {
        this.taxon = taxon;
        this.id = Values.identifier(id, "protein name");
    }

    /** A protein whose id may, by its shape, be a locus name or a UniProt accession. */
    public static Naming byShape(int taxon, String id) {
        String locus = Loci.parse(id, taxon);
        if (locus != null) {
            return new Naming(taxon, locus).loci(List.of(locus));
        }
        return Accessions.parse(id) == null ? new Naming(taxon, id) : uniProt(taxon, id);
    }

    /** A protein that the file says is keyed by a UniProt accession, whatever its shape. */
    public static Naming uniProt(int taxon, String accession) {
        String parent = Objects.requireNonNullElse(Accessions.parse(accession), accession);
        return new Naming(taxon, parent).accession(parent);
    }

    public String id() {
        return id;
    }

    public int taxon() {
        return taxon;
    }

    public Naming taxon(int value) {
        taxon = value;
        return this;
    }

    public boolean hasLocus() {
        return !loci.isEmpty();
    }

    public Naming loci(Collection<String> names) {
        names.forEach(locus -> loci.add(Values.identifier(locus, "locus name")));
        return this;
    }

    /** The first accession is the protein's own; any other is a synonym. */
    public Naming accession(String value) {
        if (accession == null) {
            accession = Values.identifier(value, "accession");
        }
        return synonym(value);
    }

    /** The first symbol is the primary one; any other is a synonym. */
    public Naming symbol(@Nullable String value) {
        if (symbol == null && value != null && !value.isEmpty() && !value.equals("-")) {
            symbol = Values.identifier(value, "symbol");
        }
        return synonym(value);
    }

    public Naming name(@Nullable String value) {
        if (name == null && value != null && !Values.isPlaceholder(value)) {
            name = value;
        }
        return this;
    }

    public Naming synonym(@Nullable String value) {
        if (value != null && !Values.isPlaceholder(value)) {
            synonyms.add(value);
        }
        return this;
    }

    public Naming synonyms(Collection<String> values) {
        values.forEach(this::synonym);
        return this;
    }

    public ProteinRecord as(Standing standing) {
        List<String> others = synonyms.stream()
                .filter(other ->
                        !other.equals(id) && !other.equals(symbol) && !other.equals(accession) && !loci.contains(other))
                .toList();
        return new ProteinRecord(taxon, id, List.copyOf(loci), accession, symbol, name, others, standing);
    }
}
