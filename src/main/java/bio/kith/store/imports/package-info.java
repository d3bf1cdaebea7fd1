/** Runs an import against a live database, in steps that can each be interrupted and repeated. */
@NullMarked
package bio.kith.store.imports;

import org.jspecify.annotations.NullMarked;
