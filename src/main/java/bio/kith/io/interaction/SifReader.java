package bio.kith.io.interaction;

import bio.kith.io.MalformedRow;
import bio.kith.io.names.InteractionKinds;
import bio.kith.io.reading.Candidate;
import bio.kith.io.reading.Interactions;
import bio.kith.io.reading.Proteins;
import bio.kith.io.reading.Reading;
import bio.kith.io.table.Role;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Cytoscape's simple interaction format: a node, a relation, then one or more partners. */
public final class SifReader {
    private static final Pattern USUAL_RELATION = Pattern.compile(
            "pp|pd|pr|rc|cr|gl|pm|mp|ppi|physical|genetic|binds|activates|inhibits|interacts([-_ ]with)?|controls-.*|in-complex-with");
    private static final int MOST_RELATIONS = 5;

    private SifReader() {}

    /** SIF has no signature. Its second column holds a usual relation, or a few words that are never nodes. */
    public static boolean recognises(Head head) {
        List<List<String>> rows = head.data().stream()
                .map(SifReader::words)
                .filter(row -> row.size() > 1)
                .toList();
        if (rows.isEmpty()
                || rows.get(0).size() < 3
                || (rows.get(0).get(0).length() > 1
                        && Role.isHeading(rows.get(0).get(0)))) {
            return false;
        }
        Set<String> relations = rows.stream().map(row -> row.get(1)).collect(Collectors.toSet());
        if (USUAL_RELATION.matcher(rows.get(0).get(1)).matches()) {
            return true;
        }
        Set<String> sources = rows.stream().map(row -> row.get(0)).collect(Collectors.toSet());
        Set<String> targets = rows.stream().flatMap(row -> row.stream().skip(2)).collect(Collectors.toSet());
        return rows.get(0).size() == 3
                && relations.size() <= MOST_RELATIONS
                && Collections.disjoint(relations, sources)
                && Collections.disjoint(relations, targets)
                && !Collections.disjoint(sources, targets)
                && relations.stream().noneMatch(relation -> StringUtils.containsAny(relation, "0123456789"));
    }

    public static void read(Reading reading) throws IOException {
        Proteins proteins = new Proteins(reading);
        Interactions interactions = new Interactions(reading, proteins);
        Map<String, List<String>> kindsOf = new HashMap<>();
        reading.eachLine(line -> {
            List<String> words = words(line);
            if (Head.isComment(line) || words.isEmpty()) {
                return;
            }
            if (words.size() == 1) {
                reading.tally().skip("no partner");
                return;
            }
            if (words.size() == 2) {
                throw new MalformedRow("a SIF row is a node, a relation and at least one partner");
            }
            Candidate source = proteins.named(words.get(0));
            List<String> kinds = kindsOf.computeIfAbsent(words.get(1), InteractionKinds::of);
            for (Candidate target : words.stream().skip(2).map(proteins::named).toList()) {
                if (interactions.admit(Double.NaN)) {
                    interactions.add(
                            source, target, Double.NaN, Double.NaN, kinds, List.of(), Interactions.NO_CHANNELS);
                }
            }
        });
    }

    /** Where there are tabs, names may hold spaces. */
    private static List<String> words(String line) {
        return Cells.split(line, line.strip().indexOf('\t') >= 0 ? "\t" : " ");
    }
}
