package bio.kith.io.names;

import bio.kith.model.EvidenceFilter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** GO's evidence codes for the ECO classes that annotation files use, after ECO's own gaf-eco-mapping.txt. */
public final class EvidenceCodes {
    private static final Map<String, String> BY_ECO = byEco(
            "EXP 269",
            "HDA 7005",
            "HEP 7007",
            "HGI 7003",
            "HMP 7001",
            "HTP 6056",
            "IBA 318",
            "IBD 319",
            "IC 305",
            "IDA 314 1232 5589 5593 5611 6003 6013 6062 6064",
            "IEA 256 265 322 323 363 501 7669",
            "IEP 270",
            "IGC 317 354",
            "IGI 316",
            "IKR 320",
            "IMP 315 1225 6063",
            "IPI 353",
            "IRD 321",
            "ISA 247",
            "ISM 255",
            "ISO 266",
            "ISS 250 31",
            "NAS 303",
            "ND 307",
            "RCA 245",
            "TAS 304");

    private EvidenceCodes() {}

    /** The GO code for an ECO id or for a code in any case, or null if there is none. */
    public static @Nullable String of(String evidence) {
        String upper = evidence.toUpperCase(Locale.ROOT);
        return EvidenceFilter.isCode(upper) ? upper : BY_ECO.get(upper);
    }

    private static Map<String, String> byEco(String... codesWithClasses) {
        Map<String, String> codes = new HashMap<>();
        for (String entry : codesWithClasses) {
            String[] words = entry.split(" ");
            for (int i = 1; i < words.length; i++) {
                codes.put("ECO:" + StringUtils.leftPad(words[i], 7, '0'), words[0]);
            }
        }
        return Map.copyOf(codes);
    }
}
