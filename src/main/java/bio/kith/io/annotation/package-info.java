/** Readers of the formats that give proteins their terms and domains. */
@NullMarked
package bio.kith.io.annotation;

import org.jspecify.annotations.NullMarked;
