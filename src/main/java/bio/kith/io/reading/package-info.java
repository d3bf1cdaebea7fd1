/** What all readers share: their keys, the loop over lines, and the proteins that rows name. */
@NullMarked
package bio.kith.io.reading;

import org.jspecify.annotations.NullMarked;
