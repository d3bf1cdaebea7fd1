package bio.kith.store.plan;

import bio.kith.io.InteractionRecord;
import bio.kith.model.StringChannels;
import bio.kith.store.Graph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;
import org.eclipse.collections.impl.list.mutable.primitive.ShortArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntDoubleHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;

/** One file's interactions, one for each pair, in primitive columns because human STRING has seven million. */
final class InteractionRows {
    private static final int CHANNELS = StringChannels.NAMES.size();

    /** STRING's scores have three digits, so they fit a short. */
    private static final double CHANNEL_SCALE = 1000;

    private record Methods(List<String> kinds, List<String> systems) {}

    private final LongArrayList pairs = new LongArrayList();
    private final DoubleArrayList weights = new DoubleArrayList();
    private final IntDoubleHashMap scores = new IntDoubleHashMap();
    private final ShortArrayList channels = new ShortArrayList();
    private final IntArrayList methodsOf = new IntArrayList();
    private final List<Methods> methods = new ArrayList<>();
    private final Map<Methods, Integer> methodsNumber = new HashMap<>();
    private LongIntHashMap rowOfPair = new LongIntHashMap();

    /** Adds a pair, or merges into its earlier row and returns false. */
    boolean add(int a, int b, InteractionRecord interaction) {
        long pair = (long) a << 32 | b;
        int row = rowOfPair.getIfAbsentPut(pair, size());
        boolean isNew = row == size();
        Methods given = new Methods(interaction.kinds(), interaction.systems());
        if (isNew) {
            pairs.add(pair);
            weights.add(interaction.weight());
            methodsOf.add(number(given));
        } else {
            if (Double.isNaN(weights.get(row)) || interaction.weight() > weights.get(row)) {
                weights.set(row, interaction.weight());
            }
            Methods earlier = methods.get(methodsOf.get(row));
            if (!earlier.equals(given)) {
                methodsOf.set(
                        row,
                        number(new Methods(union(earlier.kinds, given.kinds), union(earlier.systems, given.systems))));
            }
        }
        if (!Double.isNaN(interaction.score()) && Math.abs(interaction.score()) >= Math.abs(scores.get(row))) {
            scores.put(row, interaction.score());
        }
        for (int c = 0; c < interaction.channels().length; c++) {
            while (channels.size() < (row + 1) * CHANNELS) {
                channels.add((short) 0);
            }
            int slot = row * CHANNELS + c;
            channels.set(slot, (short)
                    Math.max(channels.get(slot), Math.round(interaction.channels()[c] * CHANNEL_SCALE)));
        }
        return isNew;
    }

    void divideWeights(double divisor) {
        for (int row = 0; row < size(); row++) {
            weights.set(row, weights.get(row) / divisor);
        }
    }

    /** Frees the index that only reading needs. */
    void finish() {
        rowOfPair = new LongIntHashMap();
    }

    int size() {
        return pairs.size();
    }

    int from(int row) {
        return (int) (pairs.get(row) >>> 32);
    }

    int to(int row) {
        return (int) pairs.get(row);
    }

    Map<String, Object> properties(int row) {
        Map<String, Object> properties = new HashMap<>();
        if (!Double.isNaN(weights.get(row))) {
            properties.put(Graph.WEIGHT, weights.get(row));
        }
        if (scores.containsKey(row)) {
            properties.put(Graph.SCORE, scores.get(row));
        }
        Properties.put(properties, Graph.KINDS, methods.get(methodsOf.get(row)).kinds);
        Properties.put(properties, Graph.SYSTEMS, methods.get(methodsOf.get(row)).systems);
        for (int c = 0; c < CHANNELS && row * CHANNELS < channels.size(); c++) {
            if (channels.get(row * CHANNELS + c) > 0) {
                properties.put(StringChannels.NAMES.get(c), channels.get(row * CHANNELS + c) / CHANNEL_SCALE);
            }
        }
        return properties;
    }

    private int number(Methods given) {
        return methodsNumber.computeIfAbsent(given, absent -> {
            methods.add(absent);
            return methods.size() - 1;
        });
    }

    private static List<String> union(List<String> a, List<String> b) {
        return Stream.concat(a.stream(), b.stream()).distinct().sorted().toList();
    }
}
