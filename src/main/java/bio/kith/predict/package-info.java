/** One class a prediction method, behind {@link bio.kith.predict.Method}. */
@NullMarked
package bio.kith.predict;

import org.jspecify.annotations.NullMarked;
