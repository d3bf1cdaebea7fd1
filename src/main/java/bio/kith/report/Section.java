package bio.kith.report;

import java.util.List;

/** A heading, a paragraph on how to read what follows, and charts. */
record Section(String heading, String text, List<Chart> charts) {}
