package bio.kith.procedures;

import bio.kith.config.Key;
import java.util.List;
import java.util.Map;

/** One procedure or function, with the name, type, default and help of each config key. */
public record HelpRow(String name, String summary, List<Map<String, Object>> keys) {
    static HelpRow of(Topic topic) {
        return new HelpRow(
                topic.name(),
                topic.summary(),
                topic.keys().stream().map(HelpRow::describe).toList());
    }

    private static Map<String, Object> describe(Key<?> key) {
        return Map.of(
                "key", key.name(), "type", key.type().description(), "default", key.defaultText(), "help", key.help());
    }
}
