package bio.kith.io.annotation;

import bio.kith.io.AnnotationRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.RecordSink;
import bio.kith.io.names.GoEntries;
import bio.kith.io.names.GoIds;
import bio.kith.io.names.Qualifier;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Evidence;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import bio.kith.model.Organism;
import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** GPAD 1.1 to 2.0. It holds no names or taxa; the GPI file that goes with it does. */
public final class GpadReader {
    private static final int RELATION = 2;
    private static final int TERM = 3;
    private static final int REFERENCE = 4;
    private static final int EVIDENCE = 5;
    private static final int DATE = 8;
    private static final int PROPERTIES = 11;
    private static final int COLUMNS = 10;
    private static final String GO_EVIDENCE = "go_evidence=";

    /** GPAD 2.0 gives by id the relations that GAF gives by name. */
    private static final Map<String, String> RELATIONS = Map.ofEntries(
            Map.entry("RO:0002327", "enables"),
            Map.entry("RO:0002326", "contributes_to"),
            Map.entry("RO:0002331", "involved_in"),
            Map.entry("RO:0002263", "acts_upstream_of"),
            Map.entry("RO:0004034", "acts_upstream_of_positive_effect"),
            Map.entry("RO:0004035", "acts_upstream_of_negative_effect"),
            Map.entry("RO:0002264", "acts_upstream_of_or_within"),
            Map.entry("RO:0004032", "acts_upstream_of_or_within_positive_effect"),
            Map.entry("RO:0004033", "acts_upstream_of_or_within_negative_effect"),
            Map.entry("RO:0001025", "located_in"),
            Map.entry("BFO:0000050", "part_of"),
            Map.entry("RO:0002432", "is_active_in"),
            Map.entry("RO:0002325", "colocalizes_with"));

    private final RecordSink sink;
    private final Proteins proteins;
    private final Evidence evidence;
    private final Map<String, @Nullable LocalDate> dates = new HashMap<>();

    private GpadReader(Reading reading) {
        sink = reading.sink();
        proteins = new Proteins(reading);
        evidence = new Evidence(reading);
    }

    public static boolean recognises(Head head) {
        Cells row = head.firstRow();
        return head.lineStarting("!gpa-version").isPresent()
                || head.lineStarting("!gpad-version").isPresent()
                || (row.size() >= COLUMNS
                        && GoIds.isGo(row.get(TERM))
                        && row.get(EVIDENCE).startsWith("ECO:"));
    }

    public static void read(Reading reading) throws IOException {
        reading.eachRow(new GpadReader(reading)::row);
    }

    private void row(Cells row) {
        row.require(COLUMNS, "GPAD");
        // Version 2.0 joins the database and the id, and uses the second column for negation.
        boolean joined = row.get(0).contains(":");
        String relation = RELATIONS.getOrDefault(row.get(RELATION), row.get(RELATION));
        Qualifier qualifier = Qualifier.parse(joined ? row.get(1) + "|" + relation : relation);
        AnnotationRecord annotation = new AnnotationRecord(
                GoIds.require(row.get(TERM)),
                null,
                null,
                qualifier.negative(),
                evidence.of(statedCode(row).orElse(row.get(EVIDENCE))),
                qualifier.relation(),
                dates.computeIfAbsent(row.get(DATE), Values::date),
                row.optional(REFERENCE));
        Candidate protein = proteins.remember(joined ? row.get(0) : row.get(0) + ":" + row.get(1), this::protein);
        if (proteins.admit(protein)) {
            sink.annotation(protein.handle(sink), annotation);
        }
    }

    private static Optional<String> statedCode(Cells row) {
        return row.list(PROPERTIES).stream()
                .filter(property -> property.startsWith(GO_EVIDENCE))
                .map(property -> property.substring(GO_EVIDENCE.length()))
                .findFirst();
    }

    private Candidate protein(String curie) {
        String database = StringUtils.substringBefore(curie, ':');
        return GoEntries.isProtein(database, "")
                ? proteins.of(
                        GoEntries.of(database, StringUtils.substringAfter(curie, ':'), Organism.UNKNOWN, "", List.of()),
                        Standing.LISTED)
                : Candidate.skipped(Skips.NOT_A_PROTEIN);
    }
}
