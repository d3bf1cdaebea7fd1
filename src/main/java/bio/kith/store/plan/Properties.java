package bio.kith.store.plan;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Maps of property values in the form that Neo4j stores. */
public final class Properties {
    private Properties() {}

    /** Adds a value unless it is null, false or empty. A collection becomes an array of strings. */
    static void put(Map<String, Object> properties, String key, @Nullable Object value) {
        if (value instanceof Collection<?> items) {
            if (!items.isEmpty()) {
                properties.put(key, items.stream().map(Object::toString).toArray(String[]::new));
            }
        } else if (value != null && !value.equals(false)) {
            properties.put(key, value);
        }
    }

    public static boolean equal(Map<String, Object> a, Map<String, Object> b) {
        return a.size() == b.size()
                && a.entrySet().stream().allMatch(entry -> Objects.deepEquals(entry.getValue(), b.get(entry.getKey())));
    }
}
