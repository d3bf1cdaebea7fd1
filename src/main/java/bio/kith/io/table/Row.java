package bio.kith.io.table;

import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;

/** A table's row and the line on which it starts. */
record Row(long line, Cells cells) {
    boolean isComment() {
        String first = cells.get(0);
        return Head.isComment(first) && !Values.isPlaceholder(first);
    }

    long filled() {
        return cells.trimmed().stream().filter(cell -> !cell.isEmpty()).count();
    }
}
