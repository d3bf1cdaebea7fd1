package bio.kith.procedures;

import bio.kith.config.Key;
import java.util.List;

/** A procedure or function with the keys that it takes, for {@code kith.help}. */
record Topic(String name, String summary, List<Key<?>> keys) {}
