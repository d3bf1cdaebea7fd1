/** The protocols: which proteins are tested against which labels, and what a method may learn from meanwhile. */
@NullMarked
package bio.kith.evaluate.split;

import org.jspecify.annotations.NullMarked;
