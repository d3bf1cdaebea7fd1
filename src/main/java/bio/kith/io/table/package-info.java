/** Tables as people save them: finding the delimiter, the header and the columns, and reading the rows. */
@NullMarked
package bio.kith.io.table;

import org.jspecify.annotations.NullMarked;
