package bio.kith.io.interaction;

import static bio.kith.base.Wording.quote;

import bio.kith.io.MalformedRow;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.BareNames;
import bio.kith.io.names.InteractionKinds;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Interactions;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import bio.kith.model.StringChannels;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** STRING's links: plain, detailed or full. A file has millions of rows, so scores are parsed in place. */
public final class StringLinksReader {
    private static final String SEPARATORS = " \t,";
    private static final String TRANSFERRED = "_transferred";
    private static final int FULL_SCORE = 1000;

    private final Interactions interactions;
    private final Proteins proteins;
    private final Function<String, Candidate> parser;
    private final String header;
    private final List<String> kinds;

    /** For each score column before the combined one, its channel, or -1 for {@code homology}. */
    private final int[] channelOf;

    private String line = "";
    private int position;
    private String lastFirstName = "";

    private StringLinksReader(Reading reading) {
        Proteins named = new Proteins(reading);
        proteins = named;
        parser = id -> Values.isDigits(StringUtils.substringBefore(id, '.')) && id.contains(".")
                ? named.of(BareNames.stringId(id), Standing.LISTED)
                : named.named(id);
        interactions = new Interactions(reading, proteins);
        List<String> columns = columns(reading.head());
        header = columns.isEmpty() ? "" : reading.head().first();
        channelOf = columns.stream()
                .limit(Math.max(0, columns.size() - 1))
                .skip(2)
                .mapToInt(column ->
                        StringChannels.NAMES.indexOf(StringChannels.canonical(column.replace(TRANSFERRED, ""))))
                .toArray();
        // The plain physical file has the columns of the functional one, so there only its name tells.
        boolean physical = reading.input().name().contains("physical.links")
                || (columns.contains("database")
                        && columns.contains("textmining")
                        && !columns.contains("neighborhood")
                        && !columns.contains("coexpression"));
        kinds = physical ? List.of(InteractionKinds.PHYSICAL) : List.of();
        reading.tally().note("Weights are STRING's combined scores divided by 1000.");
    }

    /** A table that borrows STRING's header but holds fractions or quoted cells is no STRING file. */
    public static boolean recognises(Head head) {
        String fraction = head.first().contains(",") ? ".*,[01]\\.\\d+\\s*" : ".*[ \t][01][.,]\\d+\\s*";
        return !columns(head).isEmpty()
                && head.data().stream().skip(1).limit(20).noneMatch(row -> row.contains("\"") || row.matches(fraction));
    }

    public static boolean recognisesChannels(Head head) {
        return recognises(head) && columns(head).size() > 3;
    }

    public static void read(Reading reading) throws IOException {
        reading.eachLine(new StringLinksReader(reading)::row);
    }

    private static List<String> columns(Head head) {
        List<String> names = Cells.split(StringUtils.stripStart(head.first(), "#"), SEPARATORS);
        boolean links = names.size() >= 3
                && names.subList(0, 2).equals(List.of("protein1", "protein2"))
                && names.get(names.size() - 1).equals("combined_score");
        return links ? names : List.of();
    }

    private void row(String text) {
        if (text.charAt(0) == '#' || text.equals(header)) {
            return;
        }
        line = text;
        position = 0;
        String first = firstName();
        String second = name();
        double[] channels = channelOf.length == 0 ? Interactions.NO_CHANNELS : new double[StringChannels.NAMES.size()];
        for (int channel : channelOf) {
            double score = score();
            if (channel >= 0 && score > 0) {
                channels[channel] = StringChannels.combine(channels[channel], score);
            }
        }
        double weight = score();
        skipSeparators();
        if (position < line.length()) {
            throw new MalformedRow("the row has more than the header's " + (channelOf.length + 3) + " columns");
        }
        if (interactions.admit(weight)) {
            interactions.add(
                    proteins.remember(first, parser),
                    proteins.remember(second, parser),
                    weight,
                    Double.NaN,
                    kinds,
                    List.of(),
                    channels);
        }
    }

    /** The file is sorted by this name. Reusing the string saves copying and hashing it for each of its rows. */
    private String firstName() {
        int start = startOfField();
        if (position - start != lastFirstName.length() || !line.startsWith(lastFirstName, start)) {
            lastFirstName = line.substring(start, position);
        }
        return lastFirstName;
    }

    private String name() {
        int start = startOfField();
        return line.substring(start, position);
    }

    private double score() {
        int start = startOfField();
        int score = 0;
        for (int i = start; i < position; i++) {
            int digit = line.charAt(i) - '0';
            score = score * 10 + digit;
            if (digit < 0 || digit > 9 || score > FULL_SCORE) {
                throw new MalformedRow("the score " + quote(line.substring(start, position))
                        + " is not a whole number from 0 to 1000");
            }
        }
        return score / (double) FULL_SCORE;
    }

    /** Moves to the end of the next field. */
    private int startOfField() {
        skipSeparators();
        int start = position;
        int end = start;
        while (end < line.length() && !isSeparator(line.charAt(end))) {
            end++;
        }
        if (start == end) {
            throw new MalformedRow("the row has fewer than " + (channelOf.length + 3) + " columns");
        }
        position = end;
        return start;
    }

    private void skipSeparators() {
        while (position < line.length() && isSeparator(line.charAt(position))) {
            position++;
        }
    }

    private static boolean isSeparator(char c) {
        return c <= ',' && (c == ' ' || c == '\t' || c == ',');
    }
}
