package io.github.minokick.internal.model;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The fixed list of tests of one transition, whether a table holds it, a file gives it or a comparison recovers it.
 * Each fast path compiles its own form from the {@link #positions} of one of these.
 *
 * @param baseShift how the position moves in the unkicked turn: the centre of a tetromino, the corner of a polyomino
 * @param kicks the tests in order, each relative to the unkicked turn
 * @param upgrading the numbers of the tests that upgrade a T-spin
 */
public record KickList(Offset baseShift, List<Offset> kicks, Set<Integer> upgrading) {
    public KickList {
        kicks = List.copyOf(kicks);
        upgrading = Set.copyOf(upgrading);
    }

    /** Returns a list in which no test upgrades a spin. */
    public static KickList of(Offset baseShift, List<Offset> kicks) {
        return new KickList(baseShift, kicks, Set.of());
    }

    /** Returns the whole movement of the centre at one test. */
    public Offset move(int test) {
        return baseShift.plus(kicks.get(test));
    }

    /** Returns where each test puts a piece that turns to face the given way. */
    public List<Piece> positions(Piece start, Orientation to) {
        return kicks.stream().map(kick -> position(start, to, kick)).collect(toList());
    }

    /** Returns where a kick, listed or not, puts a piece that turns to face the given way. */
    public Piece position(Piece start, Orientation to, Offset kick) {
        return Piece.of(start.type(), to, start.x(), start.y()).move(baseShift.plus(kick));
    }

    /** Returns the same unkicked turn with other tests, of which none upgrades a spin. */
    public KickList withKicks(List<Offset> others) {
        return of(baseShift, others);
    }

    /** Returns the same kicks after another unkicked turn. */
    public KickList withBaseShift(Offset otherShift) {
        return new KickList(otherShift, kicks, upgrading);
    }

    /** Returns this list with its base shift and each kick changed. */
    public KickList map(UnaryOperator<Offset> change) {
        return new KickList(change.apply(baseShift), kicks.stream().map(change).collect(toList()), upgrading);
    }

    /** Returns the same tests, with the kicks measured from another unkicked turn. */
    public KickList measuredFrom(Offset otherShift) {
        Offset difference = baseShift.minus(otherShift);
        return new KickList(otherShift, kicks.stream().map(difference::plus).collect(toList()), upgrading);
    }

    /** Returns this list with one more test that upgrades a spin. */
    public KickList withUpgrade(int test) {
        Set<Integer> marked = new HashSet<>(upgrading);
        marked.add(test);
        return new KickList(baseShift, kicks, marked);
    }

    /** Returns the tests whose kicks are wanted, renumbered. */
    public KickList keeping(Predicate<Offset> wanted) {
        List<Offset> kept = new ArrayList<>();
        Set<Integer> marked = new HashSet<>();
        for (int test = 0; test < kicks.size(); test++) {
            if (wanted.test(kicks.get(test))) {
                if (upgrading.contains(test)) {
                    marked.add(kept.size());
                }
                kept.add(kicks.get(test));
            }
        }
        return new KickList(baseShift, kept, marked);
    }
}
