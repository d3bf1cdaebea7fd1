package bio.kith.store.identity;

import bio.kith.model.Organism;
import bio.kith.store.ImportEntry.Scope;
import bio.kith.store.identity.Group.Tier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sorts claims into proteins. Claims with one locus or id start as a group. Groups are then placed tier by tier and
 * file by file: each joins the placed group that its names fit best, or becomes a protein of its own.
 */
public final class Resolver {
    /** A name that this many proteins have identifies none, and comparing them all would take quadratic time. */
    private static final int MOST_BEARERS = 200;

    /** The proteins, and the claims that became proteins of their own because they fitted several. */
    public record Result(List<Identity> proteins, List<Claim> ambiguous) {}

    private record Anchor(int taxon, String name, boolean isLocus) {}

    private record Round(Tier tier, boolean withoutTaxon, Scope scope) {
        static final Comparator<Round> ORDER = Comparator.comparing(Round::tier)
                .thenComparing(Round::withoutTaxon)
                .thenComparing(Round::scope, Scope.ORDER);
    }

    private record Strength(Link link, boolean otherSymbol, boolean unreviewed) {
        static final Comparator<Strength> ORDER = Comparator.comparing(Strength::link)
                .thenComparing(Strength::otherSymbol)
                .thenComparing(Strength::unreviewed);
    }

    /** The groups that a newcomer fits best, and those that it ties to them by weaker identifiers. */
    private record Bid(Group newcomer, Strength strength, List<Group> targets, List<Group> bridged) {}

    private final List<Group> placed = new ArrayList<>();
    private final Map<String, List<Group>> byName = new HashMap<>();
    private final List<Claim> ambiguous = new ArrayList<>();

    private Resolver() {}

    public static Result resolve(Collection<Claim> claims, Runnable cancellation) {
        Map<Anchor, Group> anchored = new LinkedHashMap<>();
        claims.stream().sorted(Claim.ORDER).forEach(claim -> {
            List<String> loci = claim.names().loci();
            for (String name : loci.isEmpty() ? List.of(claim.names().id()) : loci) {
                anchored.computeIfAbsent(
                                new Anchor(claim.names().taxon(), name, !loci.isEmpty()),
                                anchor -> new Group(anchor.taxon(), anchor.name(), anchor.isLocus()))
                        .add(claim);
            }
        });
        Map<Round, List<Group>> rounds = new TreeMap<>(Round.ORDER);
        for (Group group : anchored.values()) {
            Round round = new Round(
                    group.tier(),
                    group.taxon == Organism.UNKNOWN,
                    group.claims.get(0).scope());
            rounds.computeIfAbsent(round, absent -> new ArrayList<>()).add(group);
        }
        Resolver resolver = new Resolver();
        for (List<Group> newcomers : rounds.values()) {
            cancellation.run();
            resolver.place(newcomers);
        }
        return new Result(
                Identity.of(
                        resolver.placed.stream().map(Group::current).distinct().toList()),
                resolver.ambiguous);
    }

    /** All bids are made before any is granted, so that equal rivals both lose instead of the first one winning. */
    private void place(List<Group> newcomers) {
        Map<Strength, List<Bid>> bids = new TreeMap<>(Strength.ORDER);
        List<Group> unmatched = new ArrayList<>();
        for (Group newcomer : newcomers) {
            Map<Link, List<Group>> links = links(newcomer);
            if (links.isEmpty()) {
                unmatched.add(newcomer);
            } else {
                Bid bid = bid(newcomer, links);
                bids.computeIfAbsent(bid.strength(), absent -> new ArrayList<>())
                        .add(bid);
            }
        }
        for (List<Bid> equals : bids.values()) {
            Map<Group, Long> bidders = equals.stream()
                    .filter(bid -> bid.strength().link().isExclusive(bid.newcomer()))
                    .flatMap(bid -> bid.targets().stream())
                    .collect(Collectors.groupingBy(target -> target, Collectors.counting()));
            for (Bid bid : equals) {
                boolean contested = bid.targets().stream().anyMatch(target -> bidders.getOrDefault(target, 0L) > 1);
                if (contested || !grant(bid)) {
                    ambiguous.addAll(bid.newcomer().claims);
                    unmatched.add(bid.newcomer());
                }
            }
        }
        for (Group group : unmatched) {
            placed.add(group);
            index(group, group);
        }
    }

    private Map<Link, List<Group>> links(Group newcomer) {
        Map<Link, List<Group>> links = new TreeMap<>();
        // Another group can only match a locus by having it, since every group placed so far has a locus.
        (newcomer.locus != null ? Stream.of(fold(newcomer.locus)) : names(newcomer))
                .map(name -> byName.getOrDefault(name, List.of()))
                .filter(bearers -> bearers.size() <= MOST_BEARERS)
                .flatMap(List::stream)
                .map(Group::current)
                .distinct()
                .sorted(Comparator.<Group, String>comparing(group -> group.anchor)
                        .thenComparingInt(group -> group.taxon))
                .forEach(group -> Link.between(newcomer, group)
                        .ifPresent(link -> links.computeIfAbsent(link, absent -> new ArrayList<>())
                                .add(group)));
        return links;
    }

    private static Bid bid(Group newcomer, Map<Link, List<Group>> links) {
        Map.Entry<Link, List<Group>> best = links.entrySet().iterator().next();
        List<Group> targets = best.getValue();
        List<Group> agreeing = targets.stream()
                .filter(target -> !Collections.disjoint(newcomer.symbols, target.symbols))
                .toList();
        if (!mayBeShared(newcomer, best.getKey()) && conflict(targets) && !agreeing.isEmpty()) {
            targets = agreeing;
        }
        List<Group> bridged = links.entrySet().stream()
                .skip(1)
                .filter(entry -> entry.getKey().isByIdentifier() && newcomer.tier() != Tier.BARE)
                .flatMap(entry -> entry.getValue().stream())
                .toList();
        boolean reviewed = newcomer.claims.stream().anyMatch(Claim::isReviewed);
        return new Bid(newcomer, new Strength(best.getKey(), agreeing.isEmpty(), !reviewed), targets, bridged);
    }

    private boolean grant(Bid bid) {
        Group newcomer = bid.newcomer();
        Link link = bid.strength().link();
        List<Group> fitting =
                bid.targets().stream().map(Group::current).distinct().toList();
        // To pick a synonym's bearer because the file names the others already would be a guess.
        if (link.isSynonym() && fitting.size() > 1) {
            return false;
        }
        List<Group> targets =
                fitting.stream().filter(target -> link.allows(newcomer, target)).toList();
        if (targets.size() == 1
                || (targets.size() > 1
                        && link.isByIdentifier()
                        && newcomer.tier() != Tier.BARE
                        && !conflict(targets))) {
            Group home = merge(targets);
            join(home, newcomer);
            List<Group> joinable = bid.bridged().stream()
                    .map(Group::current)
                    .distinct()
                    .filter(other -> !other.equals(home) && !home.conflictsWith(other))
                    .toList();
            if (!conflict(joinable)) {
                merge(Stream.concat(Stream.of(home), joinable.stream()).toList());
            }
            return true;
        }
        Set<Integer> taxa = targets.stream()
                .map(target -> target.taxon)
                .filter(taxon -> taxon != Organism.UNKNOWN)
                .collect(Collectors.toSet());
        if (targets.isEmpty() || !mayBeShared(newcomer, link) || taxa.size() > 1) {
            return false;
        }
        targets.forEach(target -> join(target, newcomer));
        return true;
    }

    /** Several genes can make the product that one accession stands for. */
    private static boolean mayBeShared(Group newcomer, Link link) {
        return link.isByIdentifier() && newcomer.accessions.contains(newcomer.anchor);
    }

    private static boolean conflict(List<Group> groups) {
        for (int i = 0; i < groups.size(); i++) {
            if (groups.subList(0, i).stream().anyMatch(groups.get(i)::conflictsWith)) {
                return true;
            }
        }
        return false;
    }

    private static Group merge(List<Group> groups) {
        Group survivor = Collections.min(groups, Comparator.comparing(Group::tier));
        groups.stream().filter(group -> !group.equals(survivor)).forEach(survivor::absorb);
        return survivor;
    }

    private void join(Group home, Group newcomer) {
        home.include(newcomer);
        index(newcomer, home);
    }

    private void index(Group named, Group home) {
        names(named).forEach(name -> {
            List<Group> bearers = byName.computeIfAbsent(name, absent -> new ArrayList<>(1));
            if (bearers.size() <= MOST_BEARERS && !bearers.contains(home)) {
                bearers.add(home);
            }
        });
    }

    private static Stream<String> names(Group group) {
        return Stream.of(group.identifiers, group.symbols, group.sharedSymbols, group.synonyms)
                .flatMap(Set::stream)
                .map(Resolver::fold);
    }

    private static String fold(String name) {
        return name.toUpperCase(Locale.ROOT);
    }
}
