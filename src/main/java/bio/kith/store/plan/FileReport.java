package bio.kith.store.plan;

import bio.kith.base.Wording;
import bio.kith.store.Graph;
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
        if (batch.claims.stream().anyMatch(claim -> claim.sequence() != null)) {
            noteDisputedSequences(named, plan);
        }
    }

    private void noteDisputedSequences(List<PlannedNode> named, ProteinPlan plan) {
        long disputed = named.stream()
                .filter(node -> plan.identity(node).claims().stream()
                                .map(Claim::sequence)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        > 1)
                .count();
        if (disputed > 0) {
            batch.tally.note("Sources disagree on the sequence of " + Wording.count(disputed, "protein")
                    + ". Kith keeps one set by hand, else Swiss-Prot's, else the longest.");
        }
    }

    /** Merges and ambiguous names come of all the files together, stored ones included, so one report takes them. */
    void describeMatching(ProteinPlan plan) {
        List<String> merged = plan.heirs().keySet().stream()
                .map(node -> String.valueOf(node.before().get(Graph.ID)))
                .toList();
        if (!merged.isEmpty()) {
            batch.tally.note("Merged into the proteins that they turn out to be: " + Wording.list(merged, 3) + ".");
        }
        List<String> names = plan.ambiguous().stream()
                .filter(claim -> !plan.of(claim).to.isEmpty())
                .map(claim -> claim.names().id())
                .distinct()
                .toList();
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
