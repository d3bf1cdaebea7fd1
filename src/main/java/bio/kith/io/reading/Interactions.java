package bio.kith.io.reading;

import bio.kith.config.Config;
import bio.kith.io.InteractionRecord;
import bio.kith.io.RecordSink;
import bio.kith.io.names.InteractionKinds;
import java.util.List;

/** The way from an interaction row to the sink, past the keys that apply to every format. */
public final class Interactions {
    public static final double[] NO_CHANNELS = {};

    private final Reading reading;
    private final Proteins proteins;
    private final double minWeight;
    private final List<String> defaultKinds;
    private final List<String> defaultSystems;
    private boolean toldOfUnweighted;

    public Interactions(Reading reading, Proteins proteins) {
        this.reading = reading;
        this.proteins = proteins;
        Config config = reading.config();
        minWeight = config.find(ReaderKeys.MIN_WEIGHT).orElse(0.0);
        defaultKinds = config.find(ReaderKeys.KIND).map(InteractionKinds::of).orElse(List.of());
        defaultSystems = config.find(ReaderKeys.SYSTEM).map(List::of).orElse(List.of());
    }

    /** Whether a row of this weight loads. If not, the row is counted. */
    public boolean admit(double weight) {
        if (weight < minWeight) {
            reading.tally().skip(Skips.BELOW_MIN_WEIGHT);
            return false;
        }
        if (minWeight > 0 && !toldOfUnweighted && Double.isNaN(weight)) {
            toldOfUnweighted = true;
            reading.tally().note("Rows without a weight are kept, whatever minWeight is.");
        }
        return true;
    }

    public void add(
            Candidate a,
            Candidate b,
            double weight,
            double score,
            List<String> kinds,
            List<String> systems,
            double[] channels) {
        if (proteins.admit(a) && proteins.admit(b)) {
            RecordSink sink = reading.sink();
            sink.interaction(
                    a.handle(sink),
                    b.handle(sink),
                    new InteractionRecord(
                            weight,
                            score,
                            kinds.isEmpty() ? defaultKinds : kinds,
                            systems.isEmpty() ? defaultSystems : systems,
                            channels));
        }
    }
}
