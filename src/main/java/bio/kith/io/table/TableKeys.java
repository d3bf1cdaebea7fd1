package bio.kith.io.table;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import bio.kith.config.Key;
import bio.kith.config.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The config keys of tables. */
public final class TableKeys {
    public static final Key<Map<Role, String>> COLUMNS = Key.optional(
            "columns",
            Type.TEXT.byName().then("a map from role to a column's heading or number", TableKeys::roles),
            "found by heading or position",
            "A table's columns, such as {protein1: 'Bait', protein2: 3}. Numbers start at 1; 0 leaves a role out.");

    public static final Key<Boolean> HEADER =
            Key.optional("header", Type.FLAG, "detected", "Whether a table has a header row.");

    public static final Key<Delimiter> DELIMITER =
            Key.optional("delimiter", Type.choice(Delimiter.class), "detected", "What separates a table's cells.");

    public static final Key<List<Condition>> FILTER = Key.optional(
            "filter",
            Type.TEXT
                    .then("a condition such as 'FDR <= 0.05'", Condition::parse)
                    .list(),
            "every row",
            "Conditions that a table's rows must all meet, such as 'FDR <= 0.05'. The other rows are counted.");

    public static final Key<Boolean> INVERT_WEIGHT =
            Key.of("invertWeight", Type.FLAG, false, "Takes 1 minus a table's weight column, for an FDR or a p-value.");

    public static final Key<Double> WEIGHT_SCALE = Key.optional(
            "weightScale",
            Type.of(
                    "a number above 0",
                    value -> value instanceof Number number
                                    && number.doubleValue() > 0
                                    && Double.isFinite(number.doubleValue())
                            ? number.doubleValue()
                            : null),
            "from the largest weight",
            "The value in a table's weight column that stands for full confidence, such as 100.");

    private TableKeys() {}

    private static Map<Role, String> roles(Map<String, String> given) {
        Map<Role, String> roles = new EnumMap<>(Role.class);
        given.forEach((name, column) -> roles.put(role(name), column));
        return Collections.unmodifiableMap(roles);
    }

    private static Role role(String name) {
        return Arrays.stream(Role.values())
                .filter(role -> role.label().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new KithException("'columns' has no role " + quote(name) + ". "
                        + Wording.suggest(
                                name,
                                Arrays.stream(Role.values()).map(Role::label).toList())));
    }
}
