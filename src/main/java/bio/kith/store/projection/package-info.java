/** Reads the graph into the model, and caches the result until something that it read changes. */
@NullMarked
package bio.kith.store.projection;

import org.jspecify.annotations.NullMarked;
