package bio.kith.procedures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bio.kith.testing.Server;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.neo4j.graphdb.Transaction;

class CancellationTest {
    @RegisterExtension
    static final Sketch graph = new Sketch();

    /** Each target scores 4,000 terms of 400 ancestors each, so the whole call would take most of a minute. */
    @Test
    @Timeout(120)
    void terminatingTheTransactionStopsEveryThreadPromptly() throws InterruptedException {
        Server server = graph.server();
        graph.draw("hub other:A");
        server.rows("""
                UNWIND range(1, 400) AS i CREATE (t:GOTerm {id: 'chain' + i})
                WITH collect(t) AS chain
                CALL (chain) {
                  UNWIND range(1, 399) AS i WITH chain[i] AS child, chain[i - 1] AS parent
                  CREATE (child)-[:IS_A]->(parent)
                }
                MATCH (hub:Protein {id: 'hub'}) WITH hub, chain[-1] AS deepest
                FOREACH (i IN range(1, 4000) |
                  CREATE (hub)-[:ANNOTATED_WITH]->(:GOTerm {id: 'leaf' + i})-[:IS_A]->(deepest))
                FOREACH (i IN range(1, 10000) | CREATE (hub)-[:INTERACTS]->(:Protein {id: 'p' + i}))""");

        try (Transaction tx = server.db().beginTx()) {
            CompletableFuture<Long> call =
                    CompletableFuture.supplyAsync(() -> tx.execute("CALL predict.cia({k: 1, concurrency: 2})").stream()
                            .count());
            while (!isWorking() && !call.isDone()) {
                Thread.sleep(10);
            }
            long start = System.nanoTime();
            tx.terminate();

            // The error would come at the end anyway, so only the time shows that the work stopped.
            assertThatThrownBy(call::join).hasStackTraceContaining("terminated");
            while (isWorking()) {
                Thread.sleep(10);
            }
            assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(5));
        }
    }

    private static boolean isWorking() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("kith-worker"));
    }
}
