package bio.kith.store.identity;

import bio.kith.model.Organism;
import bio.kith.store.identity.Group.Tier;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;

/** How a newcomer's names tie it to a group that is already placed, strongest first. */
enum Link {
    /** Its own id is one that the group's sources use themselves. */
    SAME_ID,
    SAME_ACCESSION,
    /** It is a bare name, and the group's primary symbol. */
    NAMED,
    NAMED_IN_OTHER_CASE,
    NAMED_WITH_OTHERS,
    /** One side's id or accession is among the other's synonyms. */
    CROSS_REFERENCE,
    SAME_SYMBOL,
    SYNONYM,
    SYNONYM_IN_OTHER_CASE;

    static Optional<Link> between(Group newcomer, Group placed) {
        if (newcomer.differsFrom(placed)) {
            return Optional.empty();
        }
        if (placed.identifiers.contains(newcomer.anchor)) {
            return Optional.of(SAME_ID);
        }
        return (newcomer.tier() == Tier.BARE ? ofBareName(newcomer, placed) : ofEntry(newcomer, placed))
                .filter(link -> link.isSynonym() || link.allows(newcomer, placed));
    }

    private static Optional<Link> ofBareName(Group newcomer, Group placed) {
        String name = newcomer.anchor;
        if (!Collections.disjoint(newcomer.accessions, placed.identifiers)) {
            return Optional.of(SAME_ACCESSION);
        } else if (placed.symbols.contains(name)) {
            return Optional.of(NAMED);
        } else if (placed.taxon != Organism.FLY.taxon()
                && (folded(placed.symbols, name) || folded(placed.identifiers, name))) {
            // Fly genes, such as dl and Dl, differ by case alone.
            return Optional.of(NAMED_IN_OTHER_CASE);
        } else if (placed.sharedSymbols.contains(name)) {
            return Optional.of(NAMED_WITH_OTHERS);
        } else if (placed.synonyms.contains(name)) {
            return Optional.of(newcomer.accessions.isEmpty() ? SYNONYM : CROSS_REFERENCE);
        }
        return folded(placed.synonyms, name) ? Optional.of(SYNONYM_IN_OTHER_CASE) : Optional.empty();
    }

    private static Optional<Link> ofEntry(Group newcomer, Group placed) {
        if (!Collections.disjoint(newcomer.identifiers, placed.identifiers)) {
            return Optional.of(SAME_ACCESSION);
        } else if (newcomer.tier() == Tier.GENE && placed.symbols.contains(newcomer.anchor)) {
            return Optional.of(NAMED);
        } else if (!Collections.disjoint(placed.synonyms, newcomer.identifiers)
                || !Collections.disjoint(newcomer.synonyms, placed.identifiers)) {
            return Optional.of(CROSS_REFERENCE);
        }
        boolean otherAccession = !newcomer.accessions.isEmpty() && !placed.accessions.isEmpty();
        return otherAccession || Collections.disjoint(newcomer.symbols, placed.symbols)
                ? Optional.empty()
                : Optional.of(SAME_SYMBOL);
    }

    /** Whether no source keeps the two apart. A table that uses a name and its synonym means two proteins. */
    boolean allows(Group newcomer, Group placed) {
        if (newcomer.differsFrom(placed)) {
            return false;
        }
        return this == SAME_ID
                || (isSynonym()
                        ? Collections.disjoint(newcomer.scopes, placed.scopes)
                        : !newcomer.listedApartFrom(placed));
    }

    /** Whether two newcomers from one file cannot both take a group by this link. */
    boolean isExclusive(Group newcomer) {
        return isSynonym() || (this != SAME_ID && newcomer.tier() != Tier.BARE);
    }

    /** Whether it rests on identifiers, and so can show that two placed groups are one. */
    boolean isByIdentifier() {
        return this == SAME_ID || this == SAME_ACCESSION || this == CROSS_REFERENCE;
    }

    boolean isSynonym() {
        return this == SYNONYM || this == SYNONYM_IN_OTHER_CASE;
    }

    private static boolean folded(Set<String> names, String name) {
        return names.stream().anyMatch(name::equalsIgnoreCase);
    }
}
