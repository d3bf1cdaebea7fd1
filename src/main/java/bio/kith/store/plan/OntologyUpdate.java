package bio.kith.store.plan;

import bio.kith.base.Wording;
import bio.kith.io.TermRecord;
import bio.kith.model.Vocabularies;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Applies one ontology file to the catalog. A release redefines the terms that it lists. A slim or an excerpt, known
 * by having at most half as many terms as are defined already, only adds to them.
 */
final class OntologyUpdate {
    private final TermCatalog catalog;
    private final Batch batch;
    private final Set<String> families;
    private final boolean redefines;
    private final Map<TermKey, PlannedTerm> live = new LinkedHashMap<>();
    private final List<String> retired = new ArrayList<>();
    private final List<String> merged = new ArrayList<>();

    OntologyUpdate(TermCatalog catalog, Batch batch) {
        this.catalog = catalog;
        this.batch = batch;
        this.families =
                batch.terms.values().stream().map(term -> key(term).family()).collect(Collectors.toSet());
        long defined = catalog.all().stream()
                .filter(term -> term.isDefined() && families.contains(term.key.family()))
                .filter(term -> !(batch.replace && term.sources.equals(Set.of(batch.scope.source()))))
                .count();
        this.redefines = 2
                        * batch.terms.values().stream()
                                .filter(term -> !term.obsolete())
                                .count()
                > defined;
    }

    /** One record from two rows for the same term, as in a table with one parent a row. */
    static TermRecord combined(TermRecord a, TermRecord b) {
        return new TermRecord(
                a.id(),
                a.name() != null ? a.name() : b.name(),
                a.vocabulary(),
                concat(a.isA(), b.isA()),
                concat(a.partOf(), b.partOf()),
                concat(a.altIds(), b.altIds()),
                concat(a.subsets(), b.subsets()),
                a.obsolete() || b.obsolete(),
                a.replacedBy() != null ? a.replacedBy() : b.replacedBy(),
                a.rooted());
    }

    void apply() {
        Map<PlannedTerm, TermRecord> toLink = new LinkedHashMap<>();
        for (TermRecord record : batch.terms.values()) {
            if (record.obsolete()) {
                batch.reject("obsolete term");
            } else {
                define(record).ifPresent(term -> toLink.put(term, record));
            }
        }
        toLink.forEach(this::link);
        followMerges();
        if (batch.replace) {
            dropUnlisted();
        }
        catalog.reindex();
        settlePlaceholders();
        markRoots();
        catalog.requireAcyclic();
        if (!merged.isEmpty()) {
            batch.tally.note("The annotations of " + Wording.count(merged.size(), "merged term")
                    + " move to their successors: " + Wording.list(merged, 3) + ".");
        }
        if (!retired.isEmpty()) {
            batch.tally.warn(
                    Wording.count(retired.size(), "term") + " in the database are obsolete or not in this ontology: "
                            + Wording.list(retired, 3) + ". Their annotations are kept, but give no labels.");
        }
    }

    /** Returns the term if this file has a say in its parents. */
    private Optional<PlannedTerm> define(TermRecord record) {
        TermKey key = key(record);
        PlannedTerm term =
                redefines ? catalog.getOrCreate(key) : catalog.find(key).orElseGet(() -> catalog.getOrCreate(key));
        boolean fresh = redefines || term.sources.isEmpty();
        live.put(key, term);
        term.sources.add(batch.scope.source());
        if (fresh) {
            term.name = record.name() != null ? record.name() : term.name;
            term.vocabulary =
                    record.vocabulary() != null ? Vocabularies.canonical(record.vocabulary()) : term.vocabulary;
            term.placeholder = false;
            term.retired = null;
            term.mergedInto = null;
            term.isA.clear();
            term.partOf.clear();
            term.subsets.clear();
        }
        term.subsets.addAll(record.subsets());
        return fresh || !record.rooted() ? Optional.of(term) : Optional.empty();
    }

    private void link(PlannedTerm term, TermRecord record) {
        record.isA().forEach(id -> parent(term, id).ifPresent(term.isA::add));
        record.partOf().forEach(id -> parent(term, id).ifPresent(term.partOf::add));
    }

    private Optional<PlannedTerm> parent(PlannedTerm child, String id) {
        TermKey key = new TermKey(child.key.family(), id);
        Optional<PlannedTerm> parent =
                Optional.ofNullable(live.get(key)).or(() -> catalog.find(key).filter(PlannedTerm::isDefined));
        if (parent.isEmpty()) {
            batch.tally.note("Links to parents that are in neither the file nor the database are left out.");
        }
        return parent;
    }

    /** Sends each alt_id and obsolete id along its chain of successors. */
    private void followMerges() {
        Map<TermKey, Optional<TermKey>> successors = new LinkedHashMap<>();
        for (TermRecord record : batch.terms.values()) {
            TermKey key = key(record);
            record.altIds().forEach(id -> successors.put(new TermKey(key.family(), id), Optional.of(key)));
            if (record.obsolete()) {
                successors.putIfAbsent(
                        key, Optional.ofNullable(record.replacedBy()).map(id -> new TermKey(key.family(), id)));
            }
        }
        for (TermKey old : successors.keySet()) {
            PlannedTerm stored = catalog.get(old);
            if (live.containsKey(old) || (!redefines && stored != null && stored.isDefined())) {
                continue;
            }
            PlannedTerm successor = endOfChain(old, successors).orElse(null);
            if (successor == null) {
                catalog.obsoleteIds.add(old.id());
            } else {
                successor.altIds.add(old.id());
            }
            if (stored != null && successor != null && stored.mergedInto == null && !stored.equals(successor)) {
                successor.altIds.addAll(stored.altIds);
                merge(stored, successor);
            } else if (stored != null && successor == null) {
                retire(stored, "obsolete");
            }
        }
    }

    private Optional<PlannedTerm> endOfChain(TermKey old, Map<TermKey, Optional<TermKey>> successors) {
        Set<TermKey> visited = new HashSet<>();
        Optional<TermKey> next = Optional.of(old);
        while (next.isPresent() && !live.containsKey(next.get()) && visited.add(next.get())) {
            next = successors.getOrDefault(next.get(), Optional.empty());
        }
        return next.map(live::get);
    }

    private void dropUnlisted() {
        Set<PlannedTerm> listed = new HashSet<>(live.values());
        for (PlannedTerm term : catalog.all()) {
            if (!listed.contains(term) && term.sources.remove(batch.scope.source()) && term.sources.isEmpty()) {
                retire(term, "not in the ontology");
            }
        }
    }

    /** Gives the terms that annotations brought the fate that they would have had if this file had come first. */
    private void settlePlaceholders() {
        Map<String, PlannedTerm> categories = new HashMap<>();
        live.forEach((key, term) -> categories.put(key.id(), term));
        for (PlannedTerm term : catalog.all()) {
            if (term.placeholder && term.mergedInto == null) {
                PlannedTerm inScheme = categories.get(term.key.id());
                if (inScheme != null && term.key.family().equals(Vocabularies.CATEGORIES)) {
                    term.mergedInto = inScheme;
                } else if (catalog.hasOntology(term.key.family())) {
                    retire(term, "not in the ontology");
                }
            }
        }
    }

    private void markRoots() {
        if (batch.terms.values().stream().anyMatch(TermRecord::rooted)) {
            for (String family : families) {
                List<PlannedTerm> members = catalog.all().stream()
                        .filter(term ->
                                term.isDefined() && term.key.family().equals(family) && !family.equals(PlannedTerm.GO))
                        .toList();
                List<PlannedTerm> tops = members.stream()
                        .filter(term -> term.isA.isEmpty() && term.partOf.isEmpty())
                        .toList();
                members.forEach(term -> term.root = tops.equals(List.of(term)));
            }
        }
    }

    private void merge(PlannedTerm term, PlannedTerm successor) {
        term.mergedInto = successor;
        merged.add(term.key.id());
    }

    private void retire(PlannedTerm term, String reason) {
        if (term.retired == null && term.mergedInto == null) {
            term.retire(reason);
            retired.add(term.key.id());
        }
    }

    private static TermKey key(TermRecord term) {
        String scheme = Vocabularies.canonical(Objects.requireNonNullElse(term.vocabulary(), Vocabularies.CATEGORIES));
        return new TermKey(term.id().startsWith("GO:") ? PlannedTerm.GO : scheme, term.id());
    }

    private static List<String> concat(List<String> a, List<String> b) {
        return Stream.concat(a.stream(), b.stream()).toList();
    }
}
