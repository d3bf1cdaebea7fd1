/** How alike two terms, or the functions of two proteins, are. */
@NullMarked
package bio.kith.predict.similarity;

import org.jspecify.annotations.NullMarked;
