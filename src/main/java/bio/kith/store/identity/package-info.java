/** Decides which records name one protein. The answer depends on the set of records, never on their order. */
@NullMarked
package bio.kith.store.identity;

import org.jspecify.annotations.NullMarked;
