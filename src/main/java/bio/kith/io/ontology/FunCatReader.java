package bio.kith.io.ontology;

import bio.kith.io.MalformedRow;
import bio.kith.io.TermRecord;
import bio.kith.io.reading.ReaderKeys;
import bio.kith.io.reading.Reading;
import bio.kith.io.text.Head;
import bio.kith.model.Vocabularies;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** MIPS's FunCat scheme: a dotted number, which implies the parent, and a name. */
public final class FunCatReader {
    private static final Pattern CATEGORY = Pattern.compile("(\\d\\d(?:\\.\\d\\d){0,9})[ \\t]+([^\\t]+)");

    private FunCatReader() {}

    public static boolean recognises(Head head) {
        List<String> lines = head.data();
        return head.lineStarting("# Functional Classification Catalogue").isPresent()
                || (lines.stream()
                                .allMatch(line -> CATEGORY.matcher(line.strip()).matches())
                        && lines.stream()
                                .anyMatch(line -> ". ".indexOf(line.strip().charAt(2)) >= 0));
    }

    public static void read(Reading reading) throws IOException {
        String vocabulary = reading.config().find(ReaderKeys.VOCABULARY).orElse(Vocabularies.FUNCAT);
        reading.eachLine(line -> {
            if (Head.isComment(line)) {
                return;
            }
            Matcher category = CATEGORY.matcher(line.strip());
            if (!category.matches()) {
                throw new MalformedRow("a FunCat line is a number such as 01.02 and then a name");
            }
            String id = category.group(1);
            List<String> parents = id.contains(".") ? List.of(StringUtils.substringBeforeLast(id, ".")) : List.of();
            reading.sink().term(TermRecord.category(id, category.group(2), vocabulary, parents));
        });
    }
}
