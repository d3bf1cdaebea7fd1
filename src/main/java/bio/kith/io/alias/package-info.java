/** Readers of the files that link a protein's names. */
@NullMarked
package bio.kith.io.alias;

import org.jspecify.annotations.NullMarked;
