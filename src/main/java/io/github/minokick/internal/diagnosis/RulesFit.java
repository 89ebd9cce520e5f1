package io.github.minokick.internal.diagnosis;

import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import java.util.List;
import java.util.Map;

/** Finds the collision test and the nudge under which the most of a candidate's transitions follow a list. */
final class RulesFit {
    /** Code that leaves the compared field is looked at on one that is this much larger. */
    private static final int MORE_COLUMNS = 8;

    private static final int MORE_ROWS = 48;

    final Rules rules;
    final OwnLists own;

    /** The evidence has been read as the code reads it. */
    RulesFit(Evidence evidence, Collision collision, Map<Transition, RecoveredKicks> recovered) {
        Rules best = new Rules(collision, Nudge.NONE);
        OwnLists lists = new OwnLists(evidence, best, recovered);
        for (Nudge nudge : Nudge.usual()) {
            Call.stopIfInterrupted();
            if (lists.fittingRows() < evidence.transitions().size()) {
                OwnLists nudged = new OwnLists(evidence, new Rules(collision, nudge), recovered);
                if (nudged.fittingRows() > lists.fittingRows()) {
                    best = new Rules(collision, nudge);
                    lists = nudged;
                }
            }
        }
        own = lists;
        for (Side side : evidence.all().allMatch(Seen::isAnswer) ? List.<Side>of() : Side.ALL) {
            Rules throwing = best.with(best.collision().withThrowing(side, true));
            best = misses(evidence, throwing, lists) < misses(evidence, best, lists) ? throwing : best;
        }
        rules = best;
    }

    private static long misses(Evidence evidence, Rules rules, OwnLists own) {
        return evidence.all()
                .filter(seen -> {
                    KickList list = own.nearest(seen.row());
                    return list != null && !rules.gives(Kicks.of(list), seen);
                })
                .count();
    }

    /** Returns the field on which to tell code for a larger size, which meets its own edges there, from code with none. */
    static TestField larger(TestField field, Collision seen) {
        int columns = field.width() + (seen.room(Side.RIGHT) > 0 ? MORE_COLUMNS : 0);
        return new TestField(Math.min(Limits.MAX_WIDTH, columns), field.rows() + MORE_ROWS, false);
    }

    /** Returns a test in which each side that pieces were seen to pass is as far out as on the larger field, or open. */
    static Collision extended(Collision seen, TestField field, Evidence onLarger) {
        Collision far = Collision.strictest(onLarger);
        TestField larger = larger(field, seen);
        boolean isSound = onLarger.all().allMatch(Seen::isAnswer);
        Collision extended = seen;
        for (Side side : Side.ALL) {
            int added = side == Side.LEFT || side == Side.RIGHT
                    ? larger.width() - field.width()
                    : larger.rows() - field.empty().height();
            int room = far.room(side) + added;
            if (seen.room(side) > 0) {
                boolean meetsAnEdge = isSound && far.room(side) < 0 && room >= seen.room(side);
                extended = extended.withRoom(side, meetsAnEdge ? room : Collision.NO_LIMIT);
            }
        }
        return extended;
    }
}
