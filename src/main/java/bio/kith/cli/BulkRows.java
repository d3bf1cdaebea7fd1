package bio.kith.cli;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.neo4j.batchimport.api.InputIterable;
import org.neo4j.batchimport.api.InputIterator;
import org.neo4j.batchimport.api.input.InputChunk;
import org.neo4j.batchimport.api.input.InputEntityVisitor;

/** Tables in memory as the bulk importer's input: its threads take runs of rows from them in turn. */
record BulkRows(List<Table> tables) implements InputIterable {
    private static final int RUN = 10_000;

    interface RowWriter {
        void write(int row, InputEntityVisitor visitor);
    }

    record Table(int size, RowWriter writer) {}

    private static final class Run implements InputChunk {
        @Nullable
        Table table;

        int row;
        int end;

        @Override
        public boolean next(InputEntityVisitor visitor) throws IOException {
            if (table == null || row == end) {
                return false;
            }
            table.writer.write(row++, visitor);
            visitor.endOfEntity();
            return true;
        }

        @Override
        public void close() {}
    }

    @Override
    public InputIterator iterator() {
        return new InputIterator() {
            private int table;
            private int row;

            @Override
            public InputChunk newChunk() {
                return new Run();
            }

            @Override
            public synchronized boolean next(InputChunk chunk) {
                while (table < tables.size() && row == tables.get(table).size) {
                    table++;
                    row = 0;
                }
                if (table == tables.size()) {
                    return false;
                }
                Run run = (Run) chunk;
                run.table = tables.get(table);
                run.row = row;
                row = Math.min(run.table.size, row + RUN);
                run.end = row;
                return true;
            }

            @Override
            public void close() {}
        };
    }
}
