package bio.kith.io.ontology;

import bio.kith.io.MalformedRow;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Cells;
import bio.kith.io.text.Head;
import bio.kith.io.text.Values;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** OBO 1.0 to 1.4. Only is_a and part_of are read, since no other relation carries a label upwards. */
public final class OboReader {
    private static final Pattern TRAILER = Pattern.compile("\\s(?:\\{\\w+=.*|!(?:\\s.*)?)$");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private final Reading reading;
    private final OntologyDraft ontology = new OntologyDraft();
    private @Nullable TermDraft term;
    private boolean inHeader = true;

    private OboReader(Reading reading) {
        this.reading = reading;
    }

    public static boolean recognises(Head head) {
        return head.first().startsWith("format-version:")
                || head.lines().stream().anyMatch(line -> line.strip().equals("[Term]"));
    }

    public static void read(Reading reading) throws IOException {
        OboReader reader = new OboReader(reading);
        reading.eachLine(line -> reader.line(Cells.trim(line)));
        reader.ontology.send(reading);
    }

    private void line(String line) {
        if (line.startsWith("[")) {
            inHeader = false;
            term = line.startsWith("[Term]") ? new TermDraft(reading.line()) : null;
            if (term != null) {
                ontology.terms.add(term);
            } else if (line.indexOf(']') < 0) {
                throw new MalformedRow("a stanza's name has no closing bracket");
            }
        } else if (!line.isEmpty() && !Head.isComment(line)) {
            int colon = line.indexOf(':');
            if (colon < 0) {
                throw new MalformedRow("an OBO line has the form 'tag: value'");
            }
            String tag = line.substring(0, colon);
            String value = line.substring(colon + 1).strip();
            if (term != null) {
                termTag(term, tag, value);
            } else if (inHeader && tag.equals("ontology")) {
                ontology.name = value;
            } else if (inHeader && tag.equals("default-namespace")) {
                ontology.defaultNamespace = text(value);
            }
        }
    }

    private static void termTag(TermDraft term, String tag, String value) {
        switch (tag) {
            case "id" -> {
                if (!term.id.isEmpty()) {
                    throw new MalformedRow("a stanza has a second id, so a [Term] line is missing");
                }
                term.id = word(value, 0);
            }
            case "name" -> term.name = text(value);
            case "namespace" -> term.namespace = text(value);
            case "is_a" -> term.isA.add(word(value, 0));
            case "alt_id" -> term.altIds.add(word(value, 0));
            case "subset" -> term.subsets.add(word(value, 0));
            case "is_obsolete" -> term.obsolete = word(value, 0).equalsIgnoreCase("true");
            case "replaced_by" -> term.replaceBy(word(value, 0));
            case "relationship" -> {
                String relation = word(value, 0);
                if (relation.equals("part_of") || relation.equals("BFO:0000050")) {
                    term.partOf.add(word(value, 1));
                }
            }
            default -> {}
        }
    }

    /** An id ends where its modifiers or its comment begin. */
    private static String word(String value, int index) {
        int end = StringUtils.indexOfAny(value, '{', '!');
        String[] words = StringUtils.split(end < 0 ? value : value.substring(0, end));
        return Values.identifier(index < words.length ? words[index] : "", "tag's value");
    }

    private static String text(String value) {
        String bare = StringUtils.containsAny(value, '{', '!')
                ? TRAILER.matcher(value).replaceFirst("").strip()
                : value;
        return bare.indexOf('\\') < 0 ? bare : ESCAPE.matcher(bare).replaceAll("$1");
    }
}
