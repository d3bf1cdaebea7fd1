/** Config keys, each declared once with its type, default, range and help, and their checked values. */
@NullMarked
package bio.kith.config;

import org.jspecify.annotations.NullMarked;
