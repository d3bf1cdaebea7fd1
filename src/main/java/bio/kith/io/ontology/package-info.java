/** Readers of ontologies and category schemes. */
@NullMarked
package bio.kith.io.ontology;

import org.jspecify.annotations.NullMarked;
