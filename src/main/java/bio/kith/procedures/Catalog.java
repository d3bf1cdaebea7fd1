package bio.kith.procedures;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import bio.kith.config.Key;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Procedure;
import org.neo4j.procedure.UserFunction;

/** Every class of procedures and functions. A server finds them in the jar; an embedded database is told. */
public final class Catalog {
    public static final List<Class<?>> CLASSES = List.of(
            PredictProcedures.class,
            EvaluateProcedures.class,
            SimilarityFunctions.class,
            ImportProcedures.class,
            InfoProcedures.class);

    private Catalog() {}

    /** Everything that the classes declare, with the keys and any fuller summary that they give as topics. */
    static List<Topic> topics() {
        Map<String, List<Key<?>>> importKeys = ImportProcedures.keys();
        Map<String, Topic> topics = new TreeMap<>();
        CLASSES.stream()
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .filter(method -> method.isAnnotationPresent(Description.class))
                .forEach(method -> topics.put(
                        name(method),
                        new Topic(
                                name(method),
                                method.getAnnotation(Description.class).value(),
                                importKeys.getOrDefault(name(method), List.of()))));
        Stream.of(PredictProcedures.topics(), EvaluateProcedures.topics(), SimilarityFunctions.topics())
                .flatMap(List::stream)
                .forEach(topic -> topics.put(topic.name(), topic));
        return List.copyOf(topics.values());
    }

    static List<Topic> about(String word) {
        List<Topic> found = topics().stream()
                .filter(topic -> topic.name().toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT)))
                .toList();
        if (found.isEmpty()) {
            throw new KithException("No procedure's name has " + quote(word) + " in it. "
                    + Wording.suggest(word, topics().stream().map(Topic::name).toList()));
        }
        return found;
    }

    private static String name(Method method) {
        if (method.isAnnotationPresent(Procedure.class)) {
            return method.getAnnotation(Procedure.class).name();
        }
        UserFunction function = method.getAnnotation(UserFunction.class);
        return function.name().isEmpty() ? function.value() : function.name();
    }
}
