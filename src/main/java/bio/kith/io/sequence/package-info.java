/** Readers of sequences and of homology searches. */
@NullMarked
package bio.kith.io.sequence;

import org.jspecify.annotations.NullMarked;
