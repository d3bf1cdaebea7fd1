/** The Cypher interface: config in, one call, rows out. */
@NullMarked
package bio.kith.procedures;

import org.jspecify.annotations.NullMarked;
