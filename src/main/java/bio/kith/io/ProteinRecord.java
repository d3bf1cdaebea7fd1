package bio.kith.io;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one file says of one protein's names. Records of a file with the same taxon and id are one record.
 *
 * @param taxon the canonical taxon, or {@code Organism.UNKNOWN}
 * @param id the source's own id or the name as typed, without a STRING taxon prefix or a UniProt isoform suffix
 * @param loci locus names that the source itself gives; several only where several genes share one product
 * @param accession the UniProt accession, if the source is keyed by it or gives exactly one
 * @param synonyms every other name, a third party's cross-references among them
 */
public record ProteinRecord(
        int taxon,
        String id,
        List<String> loci,
        @Nullable String accession,
        @Nullable String symbol,
        @Nullable String name,
        List<String> synonyms,
        Standing standing) {

    /** How much a record claims, from least to most. */
    public enum Standing {
        /** A name in a table cell. It may be any kind of name, and two of them may be one protein. */
        MENTIONED,
        /** A row of an id mapping. It links names, but is no reason to create a protein. */
        MAPPED,
        /** An entry in a database. It never merges with another entry of the same file. */
        LISTED,
        /** An entry in Swiss-Prot, which wins where it competes with an unreviewed one. */
        REVIEWED
    }
}
