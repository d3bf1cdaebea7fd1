/** The way in: recognises a file's format and hands it to its reader. */
@NullMarked
package bio.kith.io.formats;

import org.jspecify.annotations.NullMarked;
