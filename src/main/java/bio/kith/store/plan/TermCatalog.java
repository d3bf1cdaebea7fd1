package bio.kith.store.plan;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import bio.kith.io.AnnotationRecord;
import bio.kith.model.Hierarchy;
import bio.kith.model.IntRows;
import bio.kith.model.Vocabularies;
import bio.kith.store.Graph;
import bio.kith.store.Internals;
import bio.kith.store.Scan;
import bio.kith.store.Stored;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.RelationshipType;

/** Every term of the database, stored or about to be, and the way from an annotation's id to one of them. */
final class TermCatalog {
    static final String OBSOLETE_IDS = "obsoleteTerms";

    private static final Map<RelationshipType, Function<PlannedTerm, Set<PlannedTerm>>> PARENTS =
            Map.of(Graph.IS_A, term -> term.isA, Graph.PART_OF, term -> term.partOf);

    /** Obsolete ids with no successor. They have no nodes, but tell an old annotation from one that is too new. */
    final Set<String> obsoleteIds = new TreeSet<>();

    private final Map<TermKey, PlannedTerm> terms = new LinkedHashMap<>();
    private final Map<Long, PlannedTerm> byNode = new HashMap<>();
    private final Map<TermKey, PlannedTerm> byAltId = new HashMap<>();
    private final Set<String> definedFamilies = new TreeSet<>();

    void load(Scan scan, boolean withParents) {
        scan.nodes(Graph.GO_TERM, node -> byNode.put(Internals.id(node), new PlannedTerm(node, true)));
        scan.nodes(Graph.CATEGORY, node -> byNode.putIfAbsent(Internals.id(node), new PlannedTerm(node, false)));
        byNode.values().forEach(term -> terms.putIfAbsent(term.key, term));
        scan.nodes(Graph.IMPORT, entry -> obsoleteIds.addAll(Stored.texts(entry.getProperty(OBSOLETE_IDS, null))));
        if (withParents) {
            PARENTS.forEach((type, parents) -> scan.relationships(type, link -> {
                PlannedTerm child = byNode.get(Internals.startId(link));
                PlannedTerm parent = byNode.get(Internals.endId(link));
                if (child != null && parent != null) {
                    parents.apply(child).add(parent);
                }
            }));
        }
        reindex();
    }

    Collection<PlannedTerm> all() {
        return terms.values();
    }

    @Nullable
    PlannedTerm get(TermKey key) {
        return terms.get(key);
    }

    PlannedTerm getOrCreate(TermKey key) {
        return terms.computeIfAbsent(key, PlannedTerm::new);
    }

    /** The term that an id stands for today, through any merges. */
    Optional<PlannedTerm> find(TermKey key) {
        PlannedTerm own = terms.get(key);
        return Optional.ofNullable(own != null && own.current().retired == null ? own.current() : byAltId.get(key));
    }

    /** Call after an ontology has changed the terms. */
    void reindex() {
        byAltId.clear();
        definedFamilies.clear();
        for (PlannedTerm term : terms.values()) {
            if (term.isDefined()) {
                definedFamilies.add(term.key.family());
                term.altIds.forEach(id -> byAltId.put(new TermKey(term.key.family(), id), term));
            }
        }
    }

    boolean hasOntology(String family) {
        return definedFamilies.contains(family);
    }

    /** The term of an annotation. With no ontology yet it is a placeholder, so that files may come in any order. */
    Optional<PlannedTerm> resolve(AnnotationRecord annotation) {
        TermKey key = new TermKey(familyOf(annotation), annotation.term());
        if (hasOntology(key.family())) {
            return find(key);
        }
        PlannedTerm term = getOrCreate(key).current();
        if (term.placeholder) {
            term.name = term.name != null ? term.name : annotation.termName();
            term.vocabulary = term.vocabulary != null ? term.vocabulary : annotation.vocabulary();
        }
        term.retired = null;
        return Optional.of(term);
    }

    private String familyOf(AnnotationRecord annotation) {
        String id = annotation.term();
        if (id.startsWith("GO:") || terms.containsKey(new TermKey(PlannedTerm.GO, id))) {
            return PlannedTerm.GO;
        }
        if (annotation.vocabulary() != null) {
            return Vocabularies.canonical(annotation.vocabulary());
        }
        List<String> having = definedFamilies.stream()
                .filter(family -> find(new TermKey(family, id)).isPresent())
                .toList();
        if (having.size() > 1) {
            throw new KithException("The category " + quote(id) + " is in " + Wording.list(having)
                    + ". Set 'vocabulary' to say which.");
        }
        return having.isEmpty() ? Vocabularies.CATEGORIES : having.get(0);
    }

    void requireAcyclic() {
        List<PlannedTerm> list = List.copyOf(terms.values());
        Map<PlannedTerm, Integer> numbers = new HashMap<>();
        list.forEach(term -> numbers.put(term, numbers.size()));
        IntRows parents = IntRows.of(
                list.size(),
                i -> PARENTS.values().stream()
                        .flatMap(kind -> parents(list.get(i), kind))
                        .map(numbers::get)
                        .filter(Objects::nonNull)
                        .mapToInt(number -> number)
                        .toArray());
        Hierarchy.parentsFirst(parents, i -> list.get(i).key.id());
    }

    List<PlannedNode> nodes() {
        return terms.values().stream()
                .filter(term -> term.mergedInto == null)
                .map(term -> term.node.becoming(term.properties()))
                .toList();
    }

    /** Each stored term that has become another, with that other. */
    Map<PlannedNode, PlannedNode> merges() {
        Map<PlannedNode, PlannedNode> merges = new LinkedHashMap<>();
        terms.values().stream()
                .filter(term -> term.mergedInto != null && term.node.id() != PlannedNode.NEW)
                .forEach(term -> merges.put(term.node, term.current().node));
        return merges;
    }

    /** The whole hierarchy, which replaces the stored one. */
    List<PlannedEdges> hierarchy() {
        var earlier = new PlannedEdges.Earlier(
                link -> byNode.containsKey(Internals.startId(link)) && byNode.containsKey(Internals.endId(link)),
                List.of(),
                true);
        return Stream.of(Graph.IS_A, Graph.PART_OF)
                .map(type -> {
                    PlannedEdges edges = new PlannedEdges(type, Optional.of(earlier), row -> Map.of());
                    for (PlannedTerm term : terms.values()) {
                        parents(term, Objects.requireNonNull(PARENTS.get(type)))
                                .forEach(parent -> edges.add(term.node, parent.node, 0));
                    }
                    return edges;
                })
                .toList();
    }

    private static Stream<PlannedTerm> parents(PlannedTerm term, Function<PlannedTerm, Set<PlannedTerm>> kind) {
        return term.mergedInto != null
                ? Stream.empty()
                : kind.apply(term).stream()
                        .filter(parent ->
                                parent.mergedInto == null || !parent.current().equals(term))
                        .map(PlannedTerm::current)
                        .filter(parent -> parent.retired == null)
                        .distinct();
    }
}
