/** The graph in Neo4j: its schema, and the cached projection that turns it into the model. */
@NullMarked
package bio.kith.store;

import org.jspecify.annotations.NullMarked;
