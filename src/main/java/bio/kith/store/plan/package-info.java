/** Reads files whole and works out, in memory, what the graph should become. Nothing here writes. */
@NullMarked
package bio.kith.store.plan;

import org.jspecify.annotations.NullMarked;
