package bio.kith.io.interaction;

import bio.kith.io.MalformedRow;
import bio.kith.io.names.InteractionKinds;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Interactions;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** PSI-MITAB 2.5 to 2.8, with or without a header. */
public final class MitabReader {
    private static final int METHODS = 6;
    private static final int TAXON = 9;
    private static final int TYPES = 11;
    private static final int CONFIDENCE = 14;
    private static final int INTERACTOR_TYPE = 20;
    private static final int NEGATIVE = 35;
    private static final int COLUMNS = 15;
    private static final Pattern HEADER = Pattern.compile("(?i)#?\\s*(ID(\\(s\\))? interactor A|uidA|unique id A)\t");

    /** The commonest types, for files that give only their ids. */
    private static final Map<String, String> TYPE_NAMES = Map.of(
            "MI:0208", "genetic interaction",
            "MI:0218", "physical interaction",
            "MI:0403", "colocalization",
            "MI:0407", "direct interaction",
            "MI:0914", "association",
            "MI:0915", "physical association");

    private final Reading reading;
    private final Interactions interactions;
    private final MitabInteractors interactors;
    private final Map<String, List<String>> kinds = new HashMap<>();
    private final Map<String, List<String>> systems = new HashMap<>();

    /** IntAct's extension of 2.5 has the interactors' types in other columns than 2.6, so a header overrides this. */
    private int namedTypeColumn = -1;

    private MitabReader(Reading reading) {
        this.reading = reading;
        Proteins proteins = new Proteins(reading);
        interactions = new Interactions(reading, proteins);
        interactors = new MitabInteractors(proteins);
    }

    public static boolean recognises(Head head) {
        Cells row = head.firstRow();
        return (HEADER.matcher(head.first()).lookingAt()
                        && Cells.ofTabs(head.first()).size() >= COLUMNS)
                || (row.size() >= COLUMNS
                        && row.get(0).contains(":")
                        && (row.get(TAXON).startsWith("taxid:")
                                || row.get(TAXON + 1).startsWith("taxid:")
                                || row.get(0).startsWith("uniprotkb:")));
    }

    public static void read(Reading reading) throws IOException {
        reading.eachLine(new MitabReader(reading)::line);
    }

    private void line(String line) {
        Cells row = Cells.ofTabs(line);
        if (reading.line() < 100 && HEADER.matcher(line).lookingAt()) {
            namedTypeColumn = row.values().indexOf("Type(s) interactor A");
        } else if (!Head.isComment(line)) {
            row(row.require(COLUMNS, "MITAB"));
        }
    }

    private void row(Cells row) {
        if (row.get(NEGATIVE).equalsIgnoreCase("true")) {
            reading.tally().skip("negative result");
            return;
        }
        // Only the MI score is a confidence from 0 to 1. Authors' scores have scales of their own.
        double weight = Double.NaN;
        double score = Double.NaN;
        for (MitabField confidence : MitabField.in(row, CONFIDENCE)) {
            if (confidence.database().endsWith("miscore")) {
                weight = Values.number(confidence.value(), "MI score");
                if (weight < 0 || weight > 1) {
                    throw new MalformedRow("the MI score " + weight + " is not from 0 to 1");
                }
            } else if (Double.isNaN(score) && confidence.database().endsWith("score")) {
                score = Values.numberOrNaN(confidence.value());
            }
        }
        if (interactions.admit(weight)) {
            interactions.add(
                    interactor(row, 0),
                    interactor(row, 1),
                    weight,
                    score,
                    kinds.computeIfAbsent(row.get(TYPES), unused -> kinds(row)),
                    systems.computeIfAbsent(
                            row.get(METHODS),
                            unused -> MitabField.in(row, METHODS).stream()
                                    .map(MitabField::label)
                                    .distinct()
                                    .toList()),
                    Interactions.NO_CHANNELS);
        }
    }

    private Candidate interactor(Cells row, int side) {
        int column = namedTypeColumn >= 0 ? namedTypeColumn : row.size() > NEGATIVE ? INTERACTOR_TYPE : -1;
        return interactors.of(row, side, column < 0 ? null : row.optional(column + side));
    }

    private static List<String> kinds(Cells row) {
        return MitabField.in(row, TYPES).stream()
                .map(MitabField::label)
                .flatMap(type -> InteractionKinds.of(TYPE_NAMES.getOrDefault(type, type)).stream())
                .distinct()
                .toList();
    }
}
