package io.github.minokick.internal.diagnosis;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of tests, and the loop that goes through it. */
record Kicks(KickList list, Loop loop) implements Rules.Routine {
    enum Loop {
        FIRST_FIT,
        LAST_FIT,
        /** Each kick starts from the one before, which did not fit. */
        ADDING_MISSES,
        /** Each kick starts from the last that did fit, and the loop runs to its end. */
        ADDING_FITS
    }

    static Kicks of(KickList list) {
        return new Kicks(list, Loop.FIRST_FIT);
    }

    /** Returns every offset up to a distance on each axis, the nearest first. */
    static List<Offset> within(int reach) {
        List<Offset> offsets = new ArrayList<>();
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                offsets.add(new Offset(dx, dy));
            }
        }
        offsets.sort(Comparator.comparingInt(offset -> Math.abs(offset.dx()) + Math.abs(offset.dy())));
        return offsets;
    }

    Kicks with(List<Offset> kicks) {
        return new Kicks(list.withKicks(kicks), loop);
    }

    /** Returns how the centre moves where every test fits. */
    Offset moveInTheOpen() {
        List<Offset> kicks = list.kicks();
        return switch (loop) {
            case FIRST_FIT, ADDING_MISSES -> list.move(0);
            case LAST_FIT -> list.move(kicks.size() - 1);
            case ADDING_FITS -> kicks.stream().reduce(list.baseShift(), Offset::plus);
        };
    }

    @Override
    public @Nullable Piece end(Playfield field, Piece start, Turn turn, Rules rules, Collision.Order order) {
        Piece from = list.position(start, start.orientation().turn(turn), Offset.ZERO);
        from = from.move(rules.nudge().of(from, field, rules.collision()));
        Piece end = start;
        for (Offset kick : list.kicks()) {
            Piece tested = from.move(kick);
            Collision.Verdict verdict = rules.collision().test(field, tested, order);
            if (verdict == Collision.Verdict.THROWS) {
                return null;
            }
            boolean fits = verdict == Collision.Verdict.FITS;
            if (fits && (loop == Loop.FIRST_FIT || loop == Loop.ADDING_MISSES)) {
                return tested;
            }
            end = fits ? tested : end;
            from = loop == (fits ? Loop.ADDING_FITS : Loop.ADDING_MISSES) ? tested : from;
        }
        return end;
    }
}
