/** The immutable, densely indexed arrays that the methods compute on. */
@NullMarked
package bio.kith.model;

import org.jspecify.annotations.NullMarked;
