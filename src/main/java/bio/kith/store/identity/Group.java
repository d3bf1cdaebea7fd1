package bio.kith.store.identity;

import bio.kith.io.ProteinRecord;
import bio.kith.model.Organism;
import bio.kith.store.ImportEntry.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Claims known to name one protein. It starts as the claims with one taxon and one locus or id, and grows. */
final class Group {
    /** Groups are placed in this order, so that the surer names are there for the vaguer ones to find. */
    enum Tier {
        LOCUS,
        GENE,
        ACCESSION,
        BARE
    }

    final String anchor;
    final List<Claim> claims = new ArrayList<>();
    final Set<String> identifiers = new HashSet<>();
    final Set<String> accessions = new HashSet<>();
    final Set<String> symbols = new HashSet<>();
    final Set<String> sharedSymbols = new HashSet<>();
    final Set<String> synonyms = new HashSet<>();
    final Set<Scope> scopes = new HashSet<>();
    private final Set<Scope> listedIn = new HashSet<>();
    final @Nullable String locus;
    int taxon;
    private @Nullable Group absorbedBy;

    Group(int taxon, String anchor, boolean isLocus) {
        this.taxon = taxon;
        this.anchor = anchor;
        this.locus = isLocus ? anchor : null;
        identifiers.add(anchor);
    }

    void add(Claim claim) {
        ProteinRecord names = claim.names();
        claims.add(claim);
        identifiers.add(names.id());
        synonyms.addAll(names.synonyms());
        scopes.add(claim.scope());
        if (names.accession() != null) {
            identifiers.add(names.accession());
            accessions.add(names.accession());
        }
        if (names.symbol() != null) {
            (claim.isShared() ? sharedSymbols : symbols).add(names.symbol());
        }
        if (!claim.isBare()) {
            listedIn.add(claim.scope());
        }
    }

    /** Takes in another group's claims, and its taxon if this one has none. */
    void include(Group other) {
        other.claims.forEach(this::add);
        taxon = taxon == Organism.UNKNOWN ? other.taxon : taxon;
    }

    void absorb(Group other) {
        include(other);
        other.absorbedBy = this;
    }

    Group current() {
        return absorbedBy == null ? this : absorbedBy.current();
    }

    Tier tier() {
        if (locus != null) {
            return Tier.LOCUS;
        }
        return listedIn.isEmpty() ? Tier.BARE : accessions.contains(anchor) ? Tier.ACCESSION : Tier.GENE;
    }

    /** Whether taxa or locus names prove the two to be different proteins. */
    boolean differsFrom(Group other) {
        return (taxon != Organism.UNKNOWN && other.taxon != Organism.UNKNOWN && taxon != other.taxon)
                || (locus != null && other.locus != null && !locus.equals(other.locus));
    }

    boolean listedApartFrom(Group other) {
        return !Collections.disjoint(listedIn, other.listedIn);
    }

    boolean conflictsWith(Group other) {
        return differsFrom(other) || listedApartFrom(other);
    }
}
