/** Runs methods side by side on one split and reports how often each is right. */
@NullMarked
package bio.kith.evaluate;

import org.jspecify.annotations.NullMarked;
