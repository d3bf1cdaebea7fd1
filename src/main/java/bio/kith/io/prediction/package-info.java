/** Reads the predictions that other tools write. */
@NullMarked
package bio.kith.io.prediction;

import org.jspecify.annotations.NullMarked;
