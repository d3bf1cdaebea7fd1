/** From stored bytes to lines, cells, numbers and dates, within fixed limits. */
@NullMarked
package bio.kith.io.text;

import org.jspecify.annotations.NullMarked;
