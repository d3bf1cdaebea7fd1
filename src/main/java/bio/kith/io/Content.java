package bio.kith.io;

import bio.kith.config.Type;

/** What a file holds. There is one import procedure and one launcher option for each. */
public enum Content {
    ONTOLOGY,
    ALIASES,
    ANNOTATIONS,
    INTERACTIONS,
    SEQUENCES,
    HOMOLOGS,
    DOMAINS;

    public String label() {
        return Type.spelling(this);
    }
}
