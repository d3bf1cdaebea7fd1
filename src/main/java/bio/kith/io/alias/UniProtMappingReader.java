package bio.kith.io.alias;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.BareNames;
import bio.kith.io.names.GoEntries;
import bio.kith.io.names.Loci;
import bio.kith.io.names.Naming;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import bio.kith.model.Accessions;
import bio.kith.model.Organism;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** UniProt's idmapping.dat, with one id a row, and idmapping_selected.tab, with one protein a row. */
public final class UniProtMappingReader {
    private static final Set<String> NAME_TYPES = Set.of(
            "UniProtKB-ID",
            "Gene_Synonym",
            "Gene_ORFName",
            "GeneID",
            "RefSeq",
            "Ensembl",
            "Ensembl_PRO",
            "Ensembl_TRS",
            "EnsemblGenome",
            "EnsemblGenome_PRO",
            "EnsemblGenome_TRS",
            "SGD",
            "MGI",
            "HGNC",
            "FlyBase",
            "WormBase",
            "WormBase_TRS",
            "ZFIN",
            "PomBase",
            "TAIR",
            "Araport",
            "dictyBase",
            "Xenbase",
            "CGD",
            "EcoGene");

    /** In the selected file: entry name, Entrez gene, RefSeq, and Ensembl's gene, transcript and protein. */
    private static final List<Integer> NAME_COLUMNS = List.of(1, 2, 3, 18, 19, 20);

    private static final int TAXON = 12;

    private UniProtMappingReader() {}

    public static boolean recognises(Head head) {
        Cells row = head.firstRow();
        boolean selected = row.size() > TAXON && row.get(1).contains("_") && Values.isDigits(row.get(TAXON));
        boolean typed = row.width() == 3
                && (NAME_TYPES.contains(row.get(1)) || row.get(1).startsWith("Gene_"));
        return typed || (selected && Accessions.parse(row.get(0)) != null);
    }

    public static void read(Reading reading) throws IOException {
        AliasRun run = new AliasRun(reading, Standing.MAPPED);
        boolean selected = reading.head().firstRow().size() > TAXON;
        reading.eachRow(row -> {
            row.require(selected ? TAXON + 1 : 3, "UniProt id mapping");
            String accession = Objects.requireNonNullElse(Accessions.parse(row.get(0)), row.get(0));
            Naming naming = run.about(accession, id -> Naming.uniProt(Organism.UNKNOWN, id));
            if (selected) {
                naming.taxon(Values.taxon(row.get(TAXON)));
                NAME_COLUMNS.forEach(column -> Cells.split(row.get(column), ";").forEach(id -> addId(naming, id)));
                run.count();
            } else if (add(naming, row.get(1), row.get(2))) {
                run.count();
            } else {
                reading.tally().skip(Skips.NOT_AN_IDENTIFIER);
            }
        });
        run.finish();
    }

    private static boolean add(Naming naming, String type, String value) {
        switch (type) {
            case "NCBI_TaxID" -> naming.taxon(Values.taxon(value));
            case "Gene_Name" -> naming.symbol(value);
            case "Gene_OrderedLocusName" ->
                naming.loci(Loci.among(List.of(value), naming.taxon())).synonym(value);
            case "STRING" -> naming.synonym(BareNames.stringId(value).id());
            case "RGD" -> naming.synonym(GoEntries.cited(type, value));
            default -> {
                if (!NAME_TYPES.contains(type)) {
                    return false;
                }
                addId(naming, value);
            }
        }
        return true;
    }

    /** Most files cite Ensembl and RefSeq ids without their version. */
    private static void addId(Naming naming, String id) {
        naming.synonym(id);
        if (id.startsWith("ENS") || id.startsWith("P_", 1)) {
            naming.synonym(StringUtils.substringBefore(id, '.'));
        }
    }
}
