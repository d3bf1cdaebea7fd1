package bio.kith.predict;

import bio.kith.model.Labels;
import bio.kith.model.Network;
import java.util.Map;

/** The predictor of a method that scores a neighborhood once. */
record SinglePass(Network network, Labels labels, int k, Rule rule) implements Predictor {
    interface Rule {
        /** Fills in a score for each candidate. */
        void score(Neighborhood neighborhood, double[] scores);
    }

    SinglePass(Training training, Rule rule) {
        this(training.observations().network(), training.labels(), training.k(), rule);
    }

    @Override
    public Scorer newScorer() {
        Neighborhood neighborhood = new Neighborhood(network, labels);
        return protein -> {
            neighborhood.load(protein);
            double[] scores = new double[neighborhood.candidates()];
            rule.score(neighborhood, scores);
            return neighborhood.prediction(scores, k, Map.of());
        };
    }
}
