/** Turns predictions and the truth into metrics, one protein at a time. */
@NullMarked
package bio.kith.evaluate.metric;

import org.jspecify.annotations.NullMarked;
