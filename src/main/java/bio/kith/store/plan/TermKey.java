package bio.kith.store.plan;

/** What makes a term unique: its id within GO, or within its category scheme. */
record TermKey(String family, String id) {}
