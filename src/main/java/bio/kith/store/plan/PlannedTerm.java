package bio.kith.store.plan;

import bio.kith.model.Vocabularies;
import bio.kith.store.Graph;
import bio.kith.store.Internals;
import bio.kith.store.Stored;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;

/** A term while an import is being planned. */
final class PlannedTerm {
    /** GO's ids are unique across its aspects, so it is one family. Each category scheme is another. */
    static final String GO = "";

    final TermKey key;
    final PlannedNode node;
    final Set<PlannedTerm> isA = new LinkedHashSet<>();
    final Set<PlannedTerm> partOf = new LinkedHashSet<>();
    final Set<String> altIds = new TreeSet<>();
    final Set<String> subsets = new TreeSet<>();
    final Set<String> sources = new TreeSet<>();

    @Nullable
    String name;

    @Nullable
    String vocabulary;

    @Nullable
    String retired;

    @Nullable
    PlannedTerm mergedInto;

    boolean placeholder;
    boolean root;

    /** A term that is not stored yet. */
    PlannedTerm(TermKey key) {
        this.key = key;
        this.node = PlannedNode.create(labels(key), Map.of());
        this.vocabulary =
                key.family().equals(GO) ? Vocabularies.ofRoot(key.id()).orElse(null) : key.family();
        this.placeholder = true;
    }

    PlannedTerm(Node stored, boolean isGo) {
        Map<String, Object> properties = stored.getAllProperties();
        vocabulary = Stored.text(properties.get(Graph.VOCABULARY));
        key = new TermKey(
                isGo ? GO : vocabulary == null ? Vocabularies.CATEGORIES : Vocabularies.canonical(vocabulary),
                String.valueOf(properties.get(Graph.ID)));
        name = Stored.text(properties.get(Graph.NAME));
        retired = Stored.text(properties.get(Graph.RETIRED));
        placeholder = properties.containsKey(Graph.PLACEHOLDER);
        root = Boolean.TRUE.equals(properties.get(Graph.ROOT));
        altIds.addAll(Stored.texts(properties.get(Graph.ALT_IDS)));
        subsets.addAll(Stored.texts(properties.get(Graph.SUBSETS)));
        sources.addAll(Stored.texts(properties.get(Graph.SOURCES)));
        node = new PlannedNode(Internals.id(stored), labels(key), properties());
    }

    /** Whether an imported ontology defines it, as against an annotation or the user naming it. */
    boolean isDefined() {
        return !sources.isEmpty() && retired == null && mergedInto == null;
    }

    PlannedTerm current() {
        return mergedInto == null ? this : mergedInto.current();
    }

    void retire(String reason) {
        retired = reason;
        isA.clear();
        partOf.clear();
    }

    Map<String, Object> properties() {
        Map<String, Object> properties = new HashMap<>(Map.of(Graph.ID, key.id()));
        Properties.put(properties, Graph.NAME, name);
        Properties.put(properties, Graph.VOCABULARY, vocabulary);
        Properties.put(properties, Graph.RETIRED, retired);
        Properties.put(properties, Graph.PLACEHOLDER, placeholder);
        Properties.put(properties, Graph.ROOT, root);
        Properties.put(properties, Graph.ALT_IDS, altIds);
        Properties.put(properties, Graph.SUBSETS, subsets);
        Properties.put(properties, Graph.SOURCES, sources);
        return properties;
    }

    private static List<Label> labels(TermKey key) {
        return List.of(Graph.TERM, key.family().equals(GO) ? Graph.GO_TERM : Graph.CATEGORY);
    }
}
