package bio.kith.io.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bio.kith.base.KithException;
import bio.kith.config.Type;
import bio.kith.io.Content;
import bio.kith.io.Loaded;
import bio.kith.io.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged files either load or get a message. Set {@code kith.mutations} for a longer run. */
class MutationTest {
    private static final int MUTATIONS = Integer.getInteger("kith.mutations", 200);
    private static final List<String> PIECES = List.of(
            "\t",
            "\n",
            "\r",
            "\"",
            ",",
            ";",
            "|",
            ":",
            " ",
            ".",
            "-",
            "#",
            "!",
            ">",
            "[",
            "{",
            "}",
            "(",
            ")",
            "\\",
            "*",
            "NaN",
            "1e999",
            "99999999999999999999",
            "GO:",
            "taxon:",
            "\u00e9",
            "null",
            "\t\t\t",
            "sp|");

    @ParameterizedTest
    @EnumSource(Sample.class)
    void aMutatedSampleLoadsOrIsRefusedByName(Sample sample) {
        Random random = new Random(sample.name().hashCode());
        int loads = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            String text = sample.text;
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                text = mutate(text, random);
            }
            List<Object> settings = new ArrayList<>(List.of("onError", random.nextBoolean() ? "skip" : "fail"));
            if (random.nextBoolean()) {
                settings.addAll(List.of("format", Type.spelling(sample.format)));
            }
            loads += loads(
                            sample.content,
                            text.getBytes(random.nextInt(8) == 0 ? ISO_8859_1 : UTF_8),
                            settings.toArray())
                    ? 1
                    : 0;
        }
        assertThat(loads).as("mutations mild enough to reach the rows").isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "bzip2", "zip"})
    void aDamagedArchiveLoadsOrIsRefusedByName(String packing) throws IOException {
        byte[] whole = ReadersTest.pack(packing, Sample.GAF.text.getBytes(UTF_8), 1);
        Random random = new Random(1);
        int loads = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            loads += loads(Content.ANNOTATIONS, damaged) ? 1 : 0;
        }
        assertThat(loads).isLessThan(MUTATIONS / 2);
    }

    private static boolean loads(Content content, byte[] file, Object... settings) {
        Loaded loaded;
        try {
            loaded = Loaded.of(content, Loaded.input(file), settings);
        } catch (KithException refusal) {
            assertThat(refusal).as(new String(file, UTF_8)).hasMessageStartingWith("'sample'");
            return false;
        } catch (RuntimeException crash) {
            throw new AssertionError("Crashed on:\n" + new String(file, UTF_8), crash);
        }
        assertThat(loaded.ids()).as(new String(file, UTF_8)).noneMatch(id -> id.isBlank() || id.equals("-"));
        assertThat(loaded.pairs)
                .noneMatch(pair -> pair.said().weight() < 0
                        || Double.isInfinite(pair.said().weight()));
        return true;
    }

    private static String mutate(String text, Random random) {
        int from = random.nextInt(text.length() + 1);
        int to = Math.min(text.length(), from + random.nextInt(12));
        String before = text.substring(0, from);
        return switch (random.nextInt(6)) {
            case 0 -> before;
            case 1 -> before + text.substring(to);
            case 2 -> before + text.substring(random.nextInt(text.length() + 1));
            case 3 -> before + PIECES.get(random.nextInt(PIECES.size())) + text.substring(to);
            default -> before + PIECES.get(random.nextInt(PIECES.size())) + text.substring(from);
        };
    }
}
