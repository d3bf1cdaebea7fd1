/** Readers of the interaction databases' formats. */
@NullMarked
package bio.kith.io.interaction;

import org.jspecify.annotations.NullMarked;
