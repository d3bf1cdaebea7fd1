package bio.kith.model;

/**
 * What has been measured about proteins, apart from their functions: all that a method may see besides its training
 * labels. Each part is read from the database when first asked for, so ask on the calling thread, and keep the part
 * rather than this object.
 */
public interface Observations {
    Proteome proteome();

    Network network();

    /** The pairs of similar sequences, weighted by bit score. */
    Network homologs();
}
