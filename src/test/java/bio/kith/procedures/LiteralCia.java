package bio.kith.procedures;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** The paper's equations written out term by term, with none of the product's code or shortcuts. */
final class LiteralCia {
    record Answer(List<String> terms, Map<String, Double> scores, long iterations, boolean converged) {}

    private final RandomGraph graph;
    private final Map<String, Set<String>> labels;
    private final List<Set<String>> neighbors;

    LiteralCia(RandomGraph graph, String protein) {
        this.graph = graph;
        labels = new HashMap<>(graph.labels());
        labels.remove(protein);
        neighbors = graph.partners().get(protein).stream()
                .filter(labels::containsKey)
                .map(labels::get)
                .toList();
    }

    Answer predict(int k) {
        Map<String, Double> initial = scores(neighbor -> 1);
        double mean = initial.values().stream().mapToDouble(s -> s).average().orElse(0);
        Set<String> guess = new HashSet<>(initial.keySet());
        guess.removeIf(f -> initial.get(f) <= mean * (1 + 1e-10));
        List<Set<String>> guesses = new ArrayList<>(List.of(guess.isEmpty() ? initial.keySet() : guess));
        while (true) {
            Set<String> last = guesses.get(guesses.size() - 1);
            Map<String, Double> scores = scores(neighbor -> sim(last, neighbor));
            List<String> top = top(scores, k);
            if (guesses.contains(Set.copyOf(top)) || guesses.size() == 20) {
                return new Answer(top, scores, guesses.size(), last.equals(Set.copyOf(top)));
            }
            guesses.add(Set.copyOf(top));
        }
    }

    private Map<String, Double> scores(ToDoubleFunction<Set<String>> sim) {
        Map<String, Double> scores = new TreeMap<>();
        for (String f : neighbors.stream().flatMap(Set::stream).toList()) {
            double score = 0;
            for (Set<String> neighbor : neighbors) {
                for (String g : neighbor) {
                    long withG =
                            labels.values().stream().filter(t -> t.contains(g)).count();
                    score += sim.applyAsDouble(neighbor) * fsim(f, g) * Math.log((double) labels.size() / withG);
                }
            }
            scores.put(f, score);
        }
        return scores;
    }

    private static List<String> top(Map<String, Double> scores, int k) {
        double best = scores.values().stream().mapToDouble(s -> s).max().orElse(0);
        return scores.keySet().stream()
                .filter(f -> scores.get(f) > 0)
                .sorted(Comparator.comparingLong((String f) -> -Math.round(scores.get(f) / best * 1e10))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(k)
                .toList();
    }

    private static double sim(Set<String> p, Set<String> q) {
        return shared(p, q) / Math.max(p.size(), q.size());
    }

    private double fsim(String f, String g) {
        return shared(ancestors(f), ancestors(g))
                / Math.sqrt(ancestors(f).size() * ancestors(g).size());
    }

    private Set<String> ancestors(String term) {
        Set<String> ancestors = new HashSet<>(Set.of(term));
        graph.parents().get(term).forEach(parent -> ancestors.addAll(ancestors(parent)));
        return ancestors;
    }

    private static double shared(Set<String> a, Set<String> b) {
        return (double) a.stream().filter(b::contains).count();
    }
}
