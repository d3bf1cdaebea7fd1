package bio.kith.io.interaction;

import bio.kith.io.Content;
import bio.kith.io.names.InteractionKinds;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Interactions;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.table.NumberColumn;
import bio.kith.io.table.Role;
import bio.kith.io.table.Table;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Values;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A table of pairs. */
public final class InteractionTable {
    private final Table table;
    private final Proteins proteins;
    private final Interactions interactions;
    private final WeightColumn weights;
    private final NumberColumn scores;
    private final Map<String, List<String>> kinds = new HashMap<>();
    private final Map<String, List<String>> systems = new HashMap<>();

    /** Where a table has one column for both, a type such as {@code direct_interaction} is its system too. */
    private final boolean typeIsSystem;

    private InteractionTable(Reading reading) {
        table = new Table(reading, Content.INTERACTIONS);
        proteins = new Proteins(reading);
        interactions = new Interactions(reading, proteins);
        weights = new WeightColumn(reading, table);
        scores = table.numbers(table.columns().of(Role.SCORE), "score");
        typeIsSystem = table.columns().isOpen(Role.SYSTEM) && !reading.config().isSet(ReaderKeys.SYSTEM);
    }

    public static void read(Reading reading) throws IOException {
        InteractionTable reader = new InteractionTable(reading);
        if (reader.weights.needsScaleFirst()) {
            InteractionTable rehearsal = new InteractionTable(reading.rehearsal());
            rehearsal.table.eachRow(rehearsal.weights::of);
            reader.weights.takeScaleOf(rehearsal.weights);
        }
        reader.table.eachRow(reader::row);
        reader.weights.finish();
    }

    private void row(Cells row) {
        int taxon = table.taxon(row);
        Candidate a = proteins.named(table.cell(row, Role.PROTEIN1), taxon);
        Candidate b = proteins.named(table.cell(row, Role.PROTEIN2), taxon);
        String scoreCell = table.optional(row, Role.SCORE);
        double score = scoreCell == null ? Double.NaN : scores.parse(scoreCell);
        double weight = weights.of(row);
        if (interactions.admit(weight)) {
            String type = table.cell(row, Role.KIND);
            interactions.add(
                    a,
                    b,
                    weight,
                    score,
                    kinds.computeIfAbsent(type, InteractionTable::kinds),
                    systems.computeIfAbsent(
                            typeIsSystem ? type : table.cell(row, Role.SYSTEM), InteractionTable::systems),
                    Interactions.NO_CHANNELS);
        }
    }

    private static List<String> kinds(String cell) {
        return values(cell)
                .flatMap(type -> InteractionKinds.of(type).stream())
                .distinct()
                .toList();
    }

    private static List<String> systems(String cell) {
        return values(cell)
                .filter(system -> !system.equalsIgnoreCase(InteractionKinds.PHYSICAL)
                        && !system.equalsIgnoreCase(InteractionKinds.GENETIC))
                .toList();
    }

    private static Stream<String> values(String cell) {
        return Cells.split(cell, ";|").stream().filter(value -> !Values.isPlaceholder(value));
    }
}
