package bio.kith.store.plan;

import bio.kith.base.Wording;
import bio.kith.store.identity.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What the plan found out about one file. The counts of relationships are known once it is written. */
public final class FileReport {
    final Batch batch;
    final List<PlannedEdges> edges = new ArrayList<>();
    private long proteins;
    private long newProteins;

    FileReport(Batch batch) {
        this.batch = batch;
    }

    void describe(ProteinPlan plan) {
        List<PlannedNode> named = batch.claims.stream()
                .flatMap(claim -> plan.of(claim).to.stream())
                .distinct()
                .toList();
        proteins = named.size();
        newProteins =
                named.stream().filter(node -> node.id() == PlannedNode.NEW).count();
        long disputed = named.stream()
                .filter(node -> plan.identity(node).claims().stream()
                                .map(Claim::sequence)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        > 1)
                .count();
        if (disputed > 0 && batch.claims.stream().anyMatch(claim -> claim.sequence() != null)) {
            batch.tally.note("Sources disagree on the sequence of " + Wording.count(disputed, "protein")
                    + ". Kith keeps one set by hand, else Swiss-Prot's, else the longest.");
        }
    }

    /** Names become ambiguous through this file's rows, or through what it says of an earlier file's names. */
    void warnOfAmbiguous(List<String> names) {
        if (!names.isEmpty()) {
            batch.tally.warn(
                    Wording.count(names.size(), "ambiguous name") + " could each be several proteins, or share one with"
                            + " another name, and so stay proteins of their own: " + Wording.list(names)
                            + ". Use ids in their place.");
        }
    }

    public ImportSummary summary() {
        long skipped = batch.tally.skipped().values().stream()
                .mapToLong(count -> count)
                .sum();
        return new ImportSummary(
                batch.file,
                batch.scope,
                batch.format,
                batch.loaded() + skipped,
                batch.loaded(),
                batch.tally.skipped(),
                proteins,
                newProteins,
                edges.stream().mapToLong(PlannedEdges::added).sum(),
                edges.stream().mapToLong(PlannedEdges::removed).sum(),
                batch.tally.notes(),
                batch.tally.warnings());
    }
}
