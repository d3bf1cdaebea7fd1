package bio.kith.io.annotation;

import bio.kith.io.AnnotationRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.RecordSink;
import bio.kith.io.names.GoEntries;
import bio.kith.io.names.GoIds;
import bio.kith.io.names.Naming;
import bio.kith.io.names.Qualifier;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Evidence;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import bio.kith.model.Vocabularies;
import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** GAF 1.0 to 2.2, which differ only in columns that are optional here. */
public final class GafReader {
    private static final int DATABASE = 0;
    private static final int ID = 1;
    private static final int SYMBOL = 2;
    private static final int QUALIFIER = 3;
    private static final int TERM = 4;
    private static final int REFERENCE = 5;
    private static final int EVIDENCE = 6;
    private static final int ASPECT = 8;
    private static final int NAME = 9;
    private static final int SYNONYMS = 10;
    private static final int TYPE = 11;
    private static final int TAXON = 12;
    private static final int DATE = 13;
    private static final int FORM = 16;
    private static final int COLUMNS = 15;

    private final RecordSink sink;
    private final Proteins proteins;
    private final Evidence evidence;
    private final Map<String, Qualifier> qualifiers = new HashMap<>();
    private final Map<String, @Nullable LocalDate> dates = new HashMap<>();

    private GafReader(Reading reading) {
        sink = reading.sink();
        proteins = new Proteins(reading);
        evidence = new Evidence(reading);
    }

    public static boolean recognises(Head head) {
        return head.lineStarting("!gaf-version").isPresent()
                || head.data().stream()
                        .limit(5)
                        .map(Cells::ofTabs)
                        .anyMatch(row ->
                                GoIds.isGo(row.get(TERM)) && row.get(TAXON).regionMatches(true, 0, "taxon:", 0, 6));
    }

    public static void read(Reading reading) throws IOException {
        reading.eachRow(new GafReader(reading)::row);
    }

    private void row(Cells row) {
        row.require(COLUMNS, "GAF");
        Qualifier qualifier = qualifiers.computeIfAbsent(row.get(QUALIFIER), Qualifier::parse);
        AnnotationRecord annotation = new AnnotationRecord(
                GoIds.require(row.get(TERM)),
                Vocabularies.aspect(row.get(ASPECT)).orElse(null),
                null,
                qualifier.negative(),
                evidence.of(row.get(EVIDENCE)),
                qualifier.relation(),
                dates.computeIfAbsent(row.get(DATE), Values::date),
                row.optional(REFERENCE));
        String spelling = String.join(
                "\t",
                row.get(DATABASE),
                row.get(ID),
                row.get(SYMBOL),
                row.get(SYNONYMS),
                row.get(TYPE),
                row.get(TAXON),
                row.get(FORM));
        Candidate protein = proteins.remember(spelling, unused -> protein(row));
        if (proteins.admit(protein)) {
            sink.annotation(protein.handle(sink), annotation);
        }
    }

    private Candidate protein(Cells row) {
        String database = row.get(DATABASE);
        if (!GoEntries.isProtein(database, row.get(TYPE))) {
            return Candidate.skipped(Skips.NOT_A_PROTEIN);
        }
        // A second taxon is the organism that the first interacts with.
        int taxon = Values.taxon(StringUtils.substringBefore(row.get(TAXON), '|'));
        Naming naming = GoEntries.of(database, row.get(ID), taxon, row.get(SYMBOL), row.list(SYNONYMS))
                .name(row.get(NAME));
        String form = GoEntries.accession(row.get(FORM));
        // SGD gives the gene's one product here. Other databases give any of its isoforms or fragments.
        if (form != null && database.equals("SGD")) {
            naming.accession(form);
        }
        return proteins.of(naming.synonym(form), Standing.LISTED);
    }
}
