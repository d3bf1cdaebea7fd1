package bio.kith.model;

import java.util.Set;
import java.util.function.Supplier;

/** A database as one call sees it. Parts are read when first asked for, so ask on the calling thread. */
public interface Dataset {
    Proteome proteome();

    ProteinNames names();

    Set<String> vocabularies();

    /** The annotations and ontology of one of the {@link #vocabularies}. */
    Annotations annotations(String vocabulary);

    /** For each term of a vocabulary, the parents that it is part of and not a kind of. */
    IntRows partOf(String vocabulary);

    Observations observations(InteractionFilter filter);

    /**
     * A value derived from this dataset, kept until the data changes.
     *
     * @param key a record that holds everything else that the value depends on; its class decides the value's type
     */
    <T> T cached(Object key, Supplier<T> compute);
}
