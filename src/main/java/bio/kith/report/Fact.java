package bio.kith.report;

import java.util.List;
import java.util.Map;

/** A line of the data summary. */
record Fact(String name, String value) {
    /** What the graph holds, and how a row of the comparison was tested on it. */
    static List<Fact> about(Experiments experiments, Row standing) {
        Row graph = experiments.query("""
                RETURN COUNT { (:Protein) } AS proteins,
                       COUNT { MATCH (p:Protein) WHERE EXISTS { (p)-[:INTERACTS]-() } } AS connected,
                       COUNT { ()-[:INTERACTS]->() } AS interactions,
                       COUNT { ()-[:ANNOTATED_WITH]->() } AS annotations,
                       COUNT { (:GOTerm|FunctionalCategory) } AS terms""", Map.of()).get(0);
        Row config = standing.map("config");
        return List.of(
                new Fact("Proteins", Figures.whole(graph.count("proteins"))),
                new Fact("With an interaction", Figures.whole(graph.count("connected"))),
                new Fact("Interactions stored", Figures.whole(graph.count("interactions"))),
                new Fact("Annotations stored", Figures.whole(graph.count("annotations"))),
                new Fact("Terms stored", Figures.whole(graph.count("terms"))),
                new Fact("Vocabulary tested", config.text("vocabulary")),
                new Fact("Test proteins", Figures.whole(standing.count("proteins"))),
                new Fact("Evidence trained on", config.text("evidence")),
                new Fact("Evidence of the truth", standing.text("truth")),
                new Fact("Terms predicted (k)", standing.text("k")),
                new Fact(
                        "Protocol",
                        standing.text("protocol").equals("jackknife") ? "jackknife" : config.text("folds") + " folds"));
    }
}
