/** The graph in Neo4j: its names, schema and format version. */
@NullMarked
package bio.kith.store;

import org.jspecify.annotations.NullMarked;
