package io.github.minokick.internal.kernel;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.internal.kernel.PieceRules.Turning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * Writes the turns of whole sets of positions into one orientation. A move up or down crosses words and costs twice as
 * much as one sideways, so tests of the same height share it.
 */
final class KickWriter {
    /** The sources for which all earlier tests failed, and the move that this one tries. */
    record Test(SetExpression sources, Offset move) {}

    private final KernelSets sets;
    private final int target;
    private final SetExpression free;
    private final Map<Integer, SetExpression> freeByHeight = new HashMap<>();

    KickWriter(KernelSets sets, int target, SetExpression free) {
        this.sets = sets;
        this.target = target;
        this.free = free;
    }

    /** Returns where turns take the reached positions of all orientations, as {@link #targets} does. */
    SetExpression turned(IntFunction<SetExpression> reachedIn) {
        List<Test> tests = new ArrayList<>();
        List<Turning> turnings = new ArrayList<>(sets.rules.turningsInto(target));
        while (!turnings.isEmpty()) {
            Turning turning = Collections.min(
                    turnings,
                    Comparator.comparingInt(each -> each.moves().get(0).dy()));
            tests.addAll(tests(turning, sharingKicks(turning, turnings, reachedIn)));
        }
        return targets(tests);
    }

    /**
     * Returns the sources of a transition together with those of any other whose tests are the same but for a lift,
     * and takes them all off the list. Under SRS both turns into east have the same kicks, and so do both into west.
     */
    private SetExpression sharingKicks(Turning model, List<Turning> turnings, IntFunction<SetExpression> reachedIn) {
        SetExpression sources = sets.constant(0);
        for (Turning other : List.copyOf(turnings)) {
            int lift = other.moves().get(0).dy() - model.moves().get(0).dy();
            boolean same = other.moves().size() == model.moves().size();
            for (int test = 0; same && test < model.moves().size(); test++) {
                Offset mine = model.moves().get(test);
                Offset theirs = other.moves().get(test);
                same = mine.dx() == theirs.dx() && mine.dy() + lift == theirs.dy();
            }
            if (same) {
                turnings.remove(other);
                SetExpression reached = reachedIn.apply(other.from());
                sources =
                        sources.or(lift == 0 ? reached : reached.let(sets.code).move(0, lift, -1));
            }
        }
        return sources.let(sets.code);
    }

    List<Test> tests(Turning turning, SetExpression sources) {
        List<Test> tests = new ArrayList<>();
        SetExpression left = sources;
        long sourceCells = sources.words().stream().mapToLong(Word::may).reduce(sources.above(), (a, b) -> a | b);
        for (int test = 0; test < turning.moves().size(); test++) {
            if (test > 0) {
                left = left.andNot(fitting(turning.moves().get(test - 1).negate(), sourceCells))
                        .let(sets.code);
            }
            tests.add(new Test(left, turning.moves().get(test)));
        }
        return tests;
    }

    /** Returns the sources from which a test fits, given the move back from its targets. */
    private SetExpression fitting(Offset back, long needed) {
        boolean shared = sets.rules.turningsInto(target).stream()
                .flatMap(turning ->
                        turning.moves().stream().limit(turning.moves().size() - 1L))
                .map(Offset::negate)
                .anyMatch(other -> other.dy() == back.dy() && other.dx() != back.dx());
        if (!shared) {
            return free.move(back.dx(), back.dy(), needed);
        }
        return freeByHeight
                .computeIfAbsent(
                        back.dy(), dy -> free.move(0, dy, sets.packing.all).let(sets.code))
                .move(back.dx(), 0, needed);
    }

    /** Returns where the tests take their sources, free or not. Only positions between the walls are right. */
    SetExpression targets(List<Test> tests) {
        long walls = sets.rules.betweenWalls(target);
        SetExpression targets = sets.constant(0);
        for (List<Test> level : tests.stream()
                .collect(groupingBy(test -> test.move().dy(), TreeMap::new, toList()))
                .values()) {
            Map<Integer, SetExpression> byDx = new TreeMap<>();
            level.forEach(test -> byDx.merge(test.move().dx(), test.sources(), SetExpression::or));
            Offset first = level.get(0).move();
            SetExpression row = sets.constant(0);
            for (Map.Entry<Integer, SetExpression> each : byDx.entrySet()) {
                row = row.or(each.getValue().move(byDx.size() == 1 ? 0 : each.getKey(), 0, walls | ~sets.packing.all));
            }
            targets = targets.or(row.let(sets.code).move(byDx.size() == 1 ? first.dx() : 0, first.dy(), walls));
        }
        return targets;
    }
}
