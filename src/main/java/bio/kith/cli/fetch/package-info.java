/** Downloads an organism's public data from the databases that make it. */
@NullMarked
package bio.kith.cli.fetch;

import org.jspecify.annotations.NullMarked;
