package bio.kith.cli;

import bio.kith.base.KithException;
import bio.kith.config.Config;
import bio.kith.config.Key;
import bio.kith.io.Content;
import bio.kith.io.Input;
import bio.kith.store.plan.ImportRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = {
            "Imports files, all of them or none. Each file option may repeat.",
            "--sheet, --columns, --filter, --header, --delimiter, --format, --weight-scale and --invert-weight describe"
                    + " the file just before them. Other options apply to every file that takes them."
        },
        modelTransformer = ImportCommand.Keys.class)
final class ImportCommand implements Callable<Integer> {
    private static final String SHEET = "--sheet";
    private static final Set<String> OF_ONE_FILE = Set.of(
            SHEET, "--columns", "--filter", "--header", "--delimiter", "--format", "--weight-scale", "--invert-weight");
    private static final List<Key<?>> KEYS = Arrays.stream(Content.values())
            .flatMap(content -> ImportRequest.keys(content).stream())
            .distinct()
            .toList();

    /** A file, and the texts of the options that apply to it by their names. */
    private record Named(Content content, Path file, Map<String, List<String>> options) {}

    static final class Keys implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            for (Content content : Content.values()) {
                add(
                        command,
                        "--" + content.label(),
                        "F",
                        "A file of " + (content == Content.ONTOLOGY ? "terms" : content.label()) + ".");
            }
            add(command, SHEET, "NAME", "The sheet of an xlsx workbook that has several.");
            KeyOptions.declare(command, KEYS);
            return command;
        }

        private static void add(CommandSpec command, String name, String label, String help) {
            if (command.findOption(name) == null) {
                command.addOption(OptionSpec.builder(name)
                        .type(String[].class)
                        .arity("1")
                        .paramLabel(label)
                        .description(help)
                        .build());
            }
        }
    }

    @Spec
    CommandSpec spec;

    @Mixin
    DatabaseOption database;

    @Override
    public Integer call() throws IOException {
        List<ImportRequest> requests =
                files().stream().distinct().map(ImportCommand::request).toList();
        new Loader(spec.commandLine().getOut(), spec.commandLine().getErr()).load(database.home, requests);
        return 0;
    }

    private List<Named> files() {
        List<Named> files = new ArrayList<>();
        Map<String, List<String>> ofFirstFile = new HashMap<>();
        Map<String, List<String>> ofAll = new HashMap<>();
        Map<OptionSpec, Integer> seen = new HashMap<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            if (option.getValue() instanceof String[] texts) {
                String name = option.longestName();
                String text = texts[seen.merge(option, 1, Integer::sum) - 1];
                Content content = Arrays.stream(Content.values())
                        .filter(c -> name.equals("--" + c.label()))
                        .findFirst()
                        .orElse(null);
                if (content != null) {
                    files.add(new Named(content, Path.of(text), files.isEmpty() ? ofFirstFile : new HashMap<>()));
                } else {
                    Map<String, List<String>> options = !OF_ONE_FILE.contains(name)
                            ? ofAll
                            : files.isEmpty() ? ofFirstFile : files.get(files.size() - 1).options;
                    options.computeIfAbsent(name, absent -> new ArrayList<>()).add(text);
                }
            }
        }
        if (files.isEmpty()) {
            throw new KithException("Name at least one file, such as --interactions F. See kith import --help.");
        }
        ofAll.forEach((name, texts) -> {
            List<Named> takers = files.stream()
                    .filter(file -> ImportRequest.keys(file.content).stream()
                            .map(KeyOptions::name)
                            .anyMatch(name::equals))
                    .toList();
            if (takers.isEmpty() || texts.size() > 1) {
                throw new KithException(name
                        + (takers.isEmpty()
                                ? " applies to none of these files."
                                : " applies to every file, so it can be given once. Import the files one at a time."));
            }
            takers.forEach(file -> file.options.put(name, texts));
        });
        return files;
    }

    private static ImportRequest request(Named named) {
        if (!Files.isRegularFile(named.file)) {
            throw new KithException(named.file + (Files.exists(named.file) ? " is not a file." : " was not found."));
        }
        Map<String, Object> config = new HashMap<>();
        for (Key<?> key : KEYS) {
            List<String> texts = named.options.get(KeyOptions.name(key));
            if (texts != null) {
                config.put(key.name(), KeyOptions.value(key, texts));
            }
        }
        String sheet = named.options.getOrDefault(SHEET, List.of()).stream()
                .findFirst()
                .orElse(null);
        Input input = sheet != null || Workbooks.isWorkbook(named.file)
                ? Workbooks.input(named.file, sheet)
                : Input.of(named.file);
        if (sheet != null) {
            // Two sheets of one workbook are two sources.
            config.putIfAbsent(ImportRequest.SOURCE.name(), input.name() + "/" + sheet);
        }
        return new ImportRequest(named.content, input, Config.parse(config, ImportRequest.keys(named.content)));
    }
}
