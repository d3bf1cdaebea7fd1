package bio.kith.model;

import bio.kith.base.KithException;
import bio.kith.base.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Orders terms so that parents come first, which also finds cycles. */
public final class Hierarchy {
    private Hierarchy() {}

    public static int[] parentsFirst(IntRows parents, IntFunction<String> idOf) {
        int size = parents.rows();
        IntRows children = parents.transpose(size);
        int[] waiting = new int[size];
        int[] order = new int[size];
        int placed = 0;
        for (int term = 0; term < size; term++) {
            waiting[term] = parents.size(term);
            if (waiting[term] == 0) {
                order[placed++] = term;
            }
        }
        for (int done = 0; done < placed; done++) {
            for (int i = children.start(order[done]); i < children.end(order[done]); i++) {
                if (--waiting[children.at(i)] == 0) {
                    order[placed++] = children.at(i);
                }
            }
        }
        if (placed < size) {
            throw new KithException("The terms "
                    + Wording.list(
                            cycle(parents, waiting).stream().map(idOf::apply).toList())
                    + " form a cycle of is_a or part_of links. Remove one of those links.");
        }
        return order;
    }

    /** Every term that is still waiting has a parent that is too, so walking up must come round. */
    private static List<Integer> cycle(IntRows parents, int[] waiting) {
        List<Integer> path = new ArrayList<>();
        boolean[] visited = new boolean[waiting.length];
        int term = 0;
        while (waiting[term] == 0) {
            term++;
        }
        while (!visited[term]) {
            visited[term] = true;
            path.add(term);
            term = Arrays.stream(parents.row(term))
                    .filter(p -> waiting[p] > 0)
                    .findFirst()
                    .orElseThrow();
        }
        return path.subList(path.indexOf(term), path.size());
    }
}
