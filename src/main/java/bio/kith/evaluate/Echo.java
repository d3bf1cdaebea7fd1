package bio.kith.evaluate;

import bio.kith.config.Config;
import bio.kith.config.Key;
import bio.kith.config.Type;
import bio.kith.model.EvidenceFilter;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A config as a user would write it, with the defaults filled in. */
final class Echo {
    private Echo() {}

    static Map<String, Object> of(Config config, List<Key<?>> keys) {
        Map<String, Object> written = new TreeMap<>();
        for (Key<?> key : keys) {
            config.find(key).ifPresent(value -> written.put(key.name(), written(value)));
        }
        return written;
    }

    private static Object written(Object value) {
        if (value instanceof Enum<?> choice) {
            return Type.spelling(choice);
        }
        if (value instanceof EvidenceFilter filter) {
            return filter.all()
                    ? "all"
                    : filter.equals(EvidenceFilter.EXPERIMENTAL)
                            ? "experimental"
                            : filter.codes().stream().sorted().toList();
        }
        if (value instanceof List<?> items) {
            return items.stream().map(Echo::written).toList();
        }
        if (value instanceof Integer number) {
            return number.longValue();
        }
        return value instanceof LocalDate ? value.toString() : value;
    }
}
