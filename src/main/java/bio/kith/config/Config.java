package bio.kith.config;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checked values by key. Equal configs give equal results, so a config can key a cache. */
public record Config(Map<Key<?>, Object> values) {
    public static final Config DEFAULTS = new Config(Map.of());

    public Config {
        values = Map.copyOf(values);
    }

    /** Checks a user's map against the keys that apply, and reports every fault at once. Null means absent. */
    public static Config parse(@Nullable Map<String, ?> given, Collection<Key<?>> keys) {
        if (given == null || given.isEmpty()) {
            return DEFAULTS;
        }
        Map<Key<?>, Object> values = new HashMap<>();
        List<String> faults = new ArrayList<>();
        new TreeMap<String, @Nullable Object>(given).forEach((name, value) -> {
            Key<?> key =
                    keys.stream().filter(k -> k.name().equals(name)).findFirst().orElse(null);
            if (key == null) {
                List<String> names = keys.stream().map(Key::name).toList();
                faults.add("Unknown config key " + quote(name) + ". " + Wording.suggest(name, names));
            } else if (value != null) {
                try {
                    values.put(key, key.type().read(name, value));
                } catch (KithException fault) {
                    faults.add(String.valueOf(fault.getMessage()));
                }
            }
        });
        if (!faults.isEmpty()) {
            throw new KithException(String.join(" ", faults));
        }
        return new Config(values);
    }

    /** The value of a key that has a default. */
    public <T> T get(Key<T> key) {
        return find(key).orElseThrow(() -> new IllegalStateException(key + " has no default"));
    }

    @SuppressWarnings("unchecked") // A value is only ever stored under the key whose type produced it.
    public <T> Optional<T> find(Key<T> key) {
        return Optional.ofNullable((T) values.get(key)).or(key::fallback);
    }

    public boolean isSet(Key<?> key) {
        return values.containsKey(key);
    }

    public <T> Config with(Key<T> key, T value) {
        Map<Key<?>, Object> changed = new HashMap<>(values);
        changed.put(key, value);
        return new Config(changed);
    }

    public Config only(Collection<Key<?>> keys) {
        Map<Key<?>, Object> kept = new HashMap<>(values);
        kept.keySet().retainAll(keys);
        return new Config(kept);
    }
}
