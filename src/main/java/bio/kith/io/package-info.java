/** Text, tables and names as files hold them. The readers of each format are in the packages below. */
@NullMarked
package bio.kith.io;

import org.jspecify.annotations.NullMarked;
