package bio.kith.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a Cypher script at the semicolons that are outside strings, quoted names and comments. */
public final class Statements {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//[^\\n]*+|/\\*.*?\\*/)|'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`|\\w++|\\S",
            Pattern.DOTALL);

    private Statements() {}

    public static List<String> of(String script) {
        List<String> statements = new ArrayList<>();
        int start = -1;
        for (Matcher token = TOKEN.matcher(script); token.find(); ) {
            if (token.group().equals(";")) {
                if (start >= 0) {
                    statements.add(script.substring(start, token.start()));
                }
                start = -1;
            } else if (start < 0
                    && token.group("comment") == null
                    && !token.group().equals("\uFEFF")) {
                start = token.start();
            }
        }
        if (start >= 0) {
            statements.add(script.substring(start));
        }
        return statements;
    }
}
