package bio.kith.io.alias;

import bio.kith.io.ProteinRecord.Standing;
import bio.kith.io.names.BareNames;
import bio.kith.io.names.Naming;
import bio.kith.io.reading.Reading;
import bio.kith.io.reading.Skips;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** STRING's protein.aliases. Its cross-references are a third party's word, so all are mere synonyms. */
public final class StringAliasReader {
    /** Sources that name a structure, a nucleotide record, an activity or a relative, or that give prose. */
    private static final Pattern NOT_OF_THE_PROTEIN = Pattern.compile(
            "PDB|EMBL|MEROPS|UniParc|_PHI|protein_id|_EC$|_DE(_|$)|PRODUCT|description|[Pp]aralog|Reactome|_GO$|MIM|DBASS|_HPA|UniGene|ArrayExpress");

    private static final Pattern ENTREZ = Pattern.compile("(?i)geneid|entrez");

    private enum Source {
        OTHER_THINGS,
        ENTREZ,
        RGD,
        NAMES
    }

    private StringAliasReader() {}

    public static boolean recognises(Head head) {
        Cells row = head.firstRow();
        return head.first().matches("#*\\s*string_protein_id[\\s#]+alias[\\s#]+source.*")
                || (row.width() == 3
                        && BareNames.isStringId(row.get(0))
                        && row.get(2).matches("(Ensembl|UniProt_|BLAST_|KEGG_).*"));
    }

    public static void read(Reading reading) throws IOException {
        AliasRun run = new AliasRun(reading, Standing.LISTED);
        Map<String, Source> sources = new HashMap<>();
        reading.eachRow(row -> {
            if (row.get(0).equals("string_protein_id")) {
                return;
            }
            Naming naming = run.about(row.require(3, "STRING aliases").get(0), BareNames::stringId);
            String alias = usable(row.get(1), sources.computeIfAbsent(row.get(2), StringAliasReader::source));
            if (alias == null) {
                reading.tally().skip(Skips.NOT_AN_IDENTIFIER);
            } else {
                naming.synonym(Values.identifier(alias, "alias"));
                run.count();
            }
        });
        run.finish();
    }

    private static @Nullable String usable(String alias, Source source) {
        if (source == Source.OTHER_THINGS || Values.isPlaceholder(alias) || alias.contains(" ")) {
            return null;
        }
        if (!Values.isDigits(alias) || source == Source.ENTREZ) {
            return alias;
        }
        return source == Source.RGD ? "RGD:" + alias : null;
    }

    /** Before version 12, one row lists all the sources of an alias. */
    private static Source source(String cell) {
        if (!cell.isEmpty() && Cells.split(cell, " ").stream().allMatch(NOT_OF_THE_PROTEIN.asPredicate())) {
            return Source.OTHER_THINGS;
        }
        return ENTREZ.matcher(cell).find() ? Source.ENTREZ : cell.contains("RGD") ? Source.RGD : Source.NAMES;
    }
}
