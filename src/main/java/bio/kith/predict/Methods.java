package bio.kith.predict;

import static bio.kith.base.Wording.quote;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import java.util.List;

/** The registry. A method listed here works wherever a method is named. */
public final class Methods {
    private record Registration(Method method, ScoreScale scale) {}

    private static final List<Registration> REGISTERED = List.of(
            new Registration(new Cia(), ScoreScale.UNBOUNDED),
            new Registration(new Inc(), ScoreScale.UNBOUNDED),
            new Registration(new Lin(), ScoreScale.UNBOUNDED),
            new Registration(new NeighborCounting(), ScoreScale.UNBOUNDED),
            new Registration(new ChiSquare(), ScoreScale.UNBOUNDED),
            new Registration(new Weighted(), ScoreScale.UNBOUNDED),
            new Registration(new Naive(), ScoreScale.BOUNDED));

    public static final List<Method> ALL =
            REGISTERED.stream().map(Registration::method).toList();

    private Methods() {}

    public static Method named(String name) {
        return ALL.stream()
                .filter(method -> method.name().equals(name) || name.equals("predict." + method.name()))
                .findFirst()
                .orElseThrow(() -> new KithException("There is no method " + quote(name) + ". "
                        + Wording.suggest(name, ALL.stream().map(Method::name).toList())));
    }

    public static ScoreScale scaleOf(Method method) {
        return REGISTERED.get(ALL.indexOf(method)).scale();
    }
}
