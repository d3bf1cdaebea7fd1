package bio.kith.io.annotation;

import bio.kith.io.AnnotationRecord;
import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.RecordSink;
import bio.kith.io.names.GoIds;
import bio.kith.io.names.Naming;
import bio.kith.io.names.Qualifier;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Evidence;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import bio.kith.model.Vocabularies;
import java.io.IOException;

/** NCBI's gene2go, which holds every species. */
public final class Gene2GoReader {
    private static final int TAXON = 0;
    private static final int GENE = 1;
    private static final int TERM = 2;
    private static final int EVIDENCE = 3;
    private static final int QUALIFIER = 4;
    private static final int TERM_NAME = 5;
    private static final int PUBMED = 6;
    private static final int ASPECT = 7;

    private Gene2GoReader() {}

    public static boolean recognises(Head head) {
        Cells row = head.firstRow();
        return head.first().startsWith("#tax_id\tGeneID\tGO_ID")
                || (Values.isDigits(row.get(TAXON))
                        && Values.isDigits(row.get(GENE))
                        && GoIds.isGo(row.get(TERM))
                        && Vocabularies.aspect(row.get(ASPECT)).isPresent());
    }

    public static void read(Reading reading) throws IOException {
        RecordSink sink = reading.sink();
        Proteins proteins = new Proteins(reading);
        Evidence evidence = new Evidence(reading);
        reading.eachRow(row -> {
            row.require(ASPECT + 1, "gene2go");
            String term = GoIds.require(row.get(TERM));
            Candidate protein = proteins.remember(
                    row.get(TAXON) + "\t" + row.get(GENE),
                    unused -> proteins.of(new Naming(Values.taxon(row.get(TAXON)), row.get(GENE)), Standing.LISTED));
            if (proteins.admit(protein)) {
                Qualifier qualifier = Qualifier.parse(row.get(QUALIFIER));
                String papers = row.optional(PUBMED);
                sink.annotation(
                        protein.handle(sink),
                        new AnnotationRecord(
                                term,
                                Vocabularies.aspect(row.get(ASPECT)).orElse(null),
                                row.optional(TERM_NAME),
                                qualifier.negative(),
                                evidence.of(row.get(EVIDENCE)),
                                qualifier.relation(),
                                null,
                                papers == null ? null : "PMID:" + papers.replace("|", "|PMID:")));
            }
        });
    }
}
