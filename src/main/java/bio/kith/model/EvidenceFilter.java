package bio.kith.model;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which GO evidence codes make an annotation a label. An annotation with no code passes any filter. */
public record EvidenceFilter(boolean all, Set<String> codes) {
    public static final EvidenceFilter ALL = new EvidenceFilter(true, Set.of());

    /** As in CAFA, this includes the two codes by which a curator passes on a published experiment. */
    public static final EvidenceFilter EXPERIMENTAL = new EvidenceFilter(
            false, Set.of("EXP", "IDA", "IPI", "IMP", "IGI", "IEP", "HTP", "HDA", "HMP", "HGI", "HEP", "TAS", "IC"));

    private static final Set<String> OTHER_CODES =
            Set.of("IBA", "IBD", "IKR", "IRD", "ISS", "ISO", "ISA", "ISM", "IGC", "RCA", "NAS", "ND", "IEA", "NR");

    /** From a user's words: {@code all}, {@code experimental}, codes, or a mixture. */
    public static EvidenceFilter of(List<String> words) {
        Set<String> codes = new TreeSet<>();
        for (String word : words) {
            String code = word.toUpperCase(Locale.ROOT);
            if (code.equals("ALL")) {
                return ALL;
            } else if (code.equals("EXPERIMENTAL")) {
                codes.addAll(EXPERIMENTAL.codes);
            } else if (isCode(code)) {
                codes.add(code);
            } else {
                Set<String> choices = new TreeSet<>(List.of("all", "experimental"));
                choices.addAll(EXPERIMENTAL.codes);
                choices.addAll(OTHER_CODES);
                throw new KithException(quote(word) + " is no GO evidence code. " + Wording.suggest(word, choices));
            }
        }
        return new EvidenceFilter(false, Set.copyOf(codes));
    }

    public static boolean isCode(String text) {
        return EXPERIMENTAL.codes.contains(text) || OTHER_CODES.contains(text);
    }

    public boolean accepts(@Nullable String code) {
        return all || code == null || codes.contains(code);
    }
}
