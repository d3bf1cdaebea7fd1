package bio.kith.store.plan;

import bio.kith.config.Config;
import bio.kith.config.Key;
import bio.kith.config.Type;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.io.formats.Readers;
import bio.kith.store.ImportEntry.Scope;
import java.util.List;

/** One file to import, and how. */
public record ImportRequest(Content content, Input input, Config config) {
    public static final Key<String> SOURCE = Key.optional(
            "source", Type.TEXT, "the file's name", "The name by which to select or replace these rows later.");
    public static final Key<String> RELEASE =
            Key.optional("release", Type.TEXT, "none", "The source's version. Two releases can stand side by side.");
    public static final Key<Boolean> REPLACE =
            Key.of("replace", Type.FLAG, false, "Removes the source's earlier rows of this content, of every release.");
    public static final Key<Boolean> PREVIEW =
            Key.of("preview", Type.FLAG, false, "Reads the file and returns the summary, but writes nothing.");

    public static List<Key<?>> keys(Content content) {
        return Key.union(List.of(SOURCE, RELEASE, REPLACE, PREVIEW), Readers.keys(content));
    }

    Scope scope() {
        return new Scope(
                content,
                config.find(SOURCE).orElse(input.name()),
                config.find(RELEASE).orElse(null));
    }
}
