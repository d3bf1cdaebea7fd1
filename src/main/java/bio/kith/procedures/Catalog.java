package bio.kith.procedures;

import java.util.List;
import java.util.stream.Stream;

/** Every class of procedures and functions. A server finds them in the jar; an embedded database is told. */
public final class Catalog {
    public static final List<Class<?>> CLASSES = List.of(PredictProcedures.class);

    private Catalog() {}

    static List<Topic> topics() {
        return Stream.of(PredictProcedures.topics()).flatMap(List::stream).toList();
    }
}
