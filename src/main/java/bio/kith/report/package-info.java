/** Runs the evaluate procedures on a database and draws their rows as one HTML page. */
@NullMarked
package bio.kith.report;

import org.jspecify.annotations.NullMarked;
