/** How files spell proteins, terms, evidence and kinds of interaction. */
@NullMarked
package bio.kith.io.names;

import org.jspecify.annotations.NullMarked;
