package bio.kith.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The proteins of a database, indexed in id order. Every other array of the model uses these indexes. */
public final class Proteome {
    /** A protein. Its taxon is {@link Organism#UNKNOWN} if none is stored. */
    public record Protein(String id, @Nullable String symbol, int taxon) {}

    private final List<Protein> proteins;
    private final String[] ids;

    /** The proteins must be sorted by id. */
    public Proteome(List<Protein> proteins) {
        this.proteins = List.copyOf(proteins);
        this.ids = proteins.stream().map(Protein::id).toArray(String[]::new);
    }

    public int size() {
        return ids.length;
    }

    public String id(int protein) {
        return ids[protein];
    }

    public @Nullable String symbol(int protein) {
        return proteins.get(protein).symbol();
    }

    public int taxon(int protein) {
        return proteins.get(protein).taxon();
    }

    /** The index of a protein, or a negative number if there is none. */
    public int indexOf(String id) {
        return Arrays.binarySearch(ids, id);
    }
}
