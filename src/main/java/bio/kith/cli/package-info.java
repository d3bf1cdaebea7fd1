/** The launcher: the same procedures and import code on an embedded Neo4j. */
@NullMarked
package bio.kith.cli;

import org.jspecify.annotations.NullMarked;
