package io.github.minokick.internal.kernel;

import io.github.minokick.internal.bitsearch.Footprints;
import io.github.minokick.internal.bitsearch.Kernel;
import io.github.minokick.internal.bitsearch.PieceRules;

/**
 * Writes the rest of a {@link Kernel} that only counts. On the low boards of a perft, what the first pass leaves
 * unreached nearly always lies in the lowest word. So one variable holds it for each orientation, and nothing is stored.
 */
final class CountWriter {
    private final KernelSets sets;
    private final PieceRules rules;
    private final Code code;
    private final SetExpression[] free;
    private final Code.Variable[] unreached;

    CountWriter(KernelSets sets, SetExpression[] free) {
        this.sets = sets;
        this.free = free;
        rules = sets.rules;
        code = sets.code;
        unreached = new Code.Variable[rules.orientations];
    }

    Word write(SetExpression[] resting, SetExpression[] reachedAtFirst) {
        Word higher = Word.ZERO;
        for (int o = 0; o < rules.orientations; o++) {
            SetExpression left = free[o].andNot(reachedAtFirst[o]);
            unreached[o] = code.variable(left.word(0), rules.betweenWalls(o));
            higher = higher.or(left.word(1));
        }
        code.ifNotZero(higher, () -> code.returning(Word.of(Kernel.NOT_COUNTED)));
        int footprints = Footprints.count(rules.type);
        Word count = Word.ZERO;
        for (int footprint = 0; footprint < footprints; footprint++) {
            count = code.let(count.plus(resting[footprint].word(1).bitCount()));
        }
        settle();
        for (int footprint = 0; footprint < footprints; footprint++) {
            Word missed = Word.of(-1);
            for (int o = footprint; o < rules.orientations; o += footprints) {
                missed = missed.and(unreached[o].get());
            }
            count = count.plus(resting[footprint].word(0).andNot(missed).bitCount());
        }
        return count;
    }

    /** Advances the orientations that have positions left to reach, until none gains any more. */
    private void settle() {
        Code.Variable due = code.variable(Word.of((1L << rules.orientations) - 1), 0xF);
        code.repeat(() -> {
            for (int o = 0; o < rules.orientations; o++) {
                int target = o;
                Word mayGain =
                        code.let(due.get().shift(-o).and(unreached[o].get().isNotZero()));
                due.set(due.get().andNot(Word.of(1L << o)));
                code.ifNotZero(mayGain, () -> {
                    Word gained = advance(target).isNotZero();
                    due.set(due.get().or(gained.copiedBy(rules.turnsFrom(target))));
                });
            }
            return due.get();
        });
    }

    /** Brings into the orientation all that can turn, slide or fall into it. Returns zero if that was nothing. */
    private Word advance(int target) {
        Code.Variable rest = unreached[target];
        Movement movement = new Movement(sets, target, free[target]);
        SetExpression arriving = new KickWriter(sets, target, free[target])
                .turned(this::reached)
                .or(movement.shiftedOrLowered(reached(target).let(code)));
        Word fresh = code.let(arriving.word(0).and(rest.get()));
        Code.Variable edge = code.variable(fresh, rules.betweenWalls(target));
        code.repeat(() -> {
            rest.set(rest.get().andNot(edge.get()));
            edge.set(movement.shiftedOrLowered(lowest(edge.get())).word(0).and(rest.get()));
            return edge.get();
        });
        return fresh;
    }

    private SetExpression reached(int orientation) {
        return free[orientation].andNot(lowest(unreached[orientation].get()));
    }

    private SetExpression lowest(Word word) {
        return SetExpression.of(sets.layout, 1, i -> word, 0);
    }
}
