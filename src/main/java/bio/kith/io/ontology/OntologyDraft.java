package bio.kith.io.ontology;

import bio.kith.config.Config;
import bio.kith.io.TermRecord;
import bio.kith.io.names.GoIds;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Values;
import bio.kith.model.Vocabularies;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An ontology file's terms, held until it is known which of them are its own and which it imports. */
final class OntologyDraft {
    final List<TermDraft> terms = new ArrayList<>();
    String name = "";

    @Nullable
    String defaultNamespace;

    void send(Reading reading) {
        String own = ownPrefix();
        Predicate<String> isOwn = id -> own == null || prefix(id).equals(own);
        for (TermDraft term : terms) {
            reading.load(term.line, "[Term] " + term.id, () -> {
                if (!isOwn.test(Values.identifier(term.id, "term id"))) {
                    reading.tally().skip("term of another ontology");
                    return;
                }
                reading.sink()
                        .term(new TermRecord(
                                term.id,
                                term.name,
                                vocabulary(term, reading.config()),
                                term.isA.stream().filter(isOwn).toList(),
                                term.partOf.stream().filter(isOwn).toList(),
                                List.copyOf(term.altIds),
                                List.copyOf(term.subsets),
                                term.obsolete,
                                term.replacedBy,
                                true));
            });
        }
    }

    /** The prefix that the header names, else GO's if it occurs. Null keeps every term. */
    private @Nullable String ownPrefix() {
        Set<String> prefixes =
                terms.stream().map(term -> prefix(term.id)).collect(Collectors.toCollection(TreeSet::new));
        String declared = name.split("[/.]", -1)[0];
        return prefixes.stream()
                .filter(declared::equalsIgnoreCase)
                .filter(prefix -> !prefix.isEmpty())
                .findFirst()
                .orElse(prefixes.contains("GO") ? "GO" : null);
    }

    private @Nullable String vocabulary(TermDraft term, Config config) {
        String namespace = term.namespace == null ? defaultNamespace : term.namespace;
        if (GoIds.isGo(term.id)) {
            return namespace == null ? null : Vocabularies.aspect(namespace).orElse(null);
        }
        return config.find(ReaderKeys.VOCABULARY)
                .orElse(namespace != null ? namespace : name.isEmpty() ? Vocabularies.CATEGORIES : name);
    }

    private static String prefix(String id) {
        return id.substring(0, Math.max(0, id.indexOf(':')));
    }
}
