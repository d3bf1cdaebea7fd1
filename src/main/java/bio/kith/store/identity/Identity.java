package bio.kith.store.identity;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.model.Organism;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One protein: its id, which no other has, and the claims that name it. */
public record Identity(String id, List<Claim> claims) {
    /** Ids are the locus name, else an accession that no other protein shares, else the source's own id. */
    static List<Identity> of(List<Group> all) {
        List<Group> groups = all.stream()
                .filter(group ->
                        group.claims.stream().anyMatch(claim -> claim.names().standing() != Standing.MAPPED))
                .toList();
        List<Optional<String>> accessions = groups.stream()
                .map(group -> new Description(group.claims).accession())
                .toList();
        Map<String, Long> bearers =
                count(accessions.stream().flatMap(Optional::stream).toList());
        List<String> wanted = IntStream.range(0, groups.size())
                .mapToObj(i -> preferredId(
                        groups.get(i), accessions.get(i).filter(accession -> bearers.getOrDefault(accession, 0L) == 1)))
                .toList();
        Map<String, Long> wanting = count(wanted);
        Set<String> taken = new HashSet<>();
        List<Identity> identities = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            Group group = groups.get(i);
            // Two organisms can use one name. STRING's way of writing it tells them apart.
            boolean clash = wanting.getOrDefault(wanted.get(i), 0L) > 1 && group.taxon != Organism.UNKNOWN;
            String base = clash ? group.taxon + "." + wanted.get(i) : wanted.get(i);
            String id = base;
            for (int copy = 2; !taken.add(id); copy++) {
                id = base + "#" + copy;
            }
            identities.add(new Identity(id, group.claims.stream().distinct().toList()));
        }
        return identities;
    }

    private static String preferredId(Group group, Optional<String> ownAccession) {
        if (group.claims.stream().allMatch(Claim::isByHand)) {
            return group.claims.get(0).names().id();
        }
        return group.locus != null ? group.locus : ownAccession.orElse(group.anchor);
    }

    private static Map<String, Long> count(List<String> names) {
        return names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    }
}
