package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.Workspace.FREE;
import static io.github.minokick.internal.kernel.Workspace.PENDING;
import static io.github.minokick.internal.kernel.Workspace.UNREACHED;

import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.Spin;

/** Writes the method of a {@link Kernel} that advances the orientations until none gains any more. */
final class SettleWriter {
    private final KernelSets sets;
    private final Code code;
    private final int orientations;

    /** Open air is never all reached, so a search that counts it asks after each round whether the rest is. */
    private final boolean stopsEarly;

    SettleWriter(KernelSets sets) {
        this.sets = sets;
        code = sets.code;
        orientations = sets.rules.orientations;
        Kernel kernel = sets.kernel;
        stopsEarly = !kernel.forSpins() && !kernel.skyIsReached() && kernel.dropRule() != DropRule.INSTANT_GRAVITY;
    }

    /** Until this method ends, the result holds all resting positions, reached or not. Returns flags for the answer. */
    Word write() {
        if (sets.kernel.origin() == Kernel.Origin.SKY && sets.kernel.dropRule() == DropRule.SONIC) {
            dropWhatHasSlid();
        }
        Word open = Word.ZERO;
        for (int o = orientations - 1; o >= 0; o--) {
            open = open.or(sets.load(UNREACHED, o).any().isNotZero().shift(o));
        }
        Code.Variable due = code.variable(open, -1);
        Code.Variable unfinished = code.variable(due.get(), -1);
        Code.Variable climbed = code.variable(Word.ZERO, Kernel.CLIMBED_OUT);
        code.repeat(() -> {
            for (int o = 0; o < orientations; o++) {
                int target = o;
                Word own = Word.of(1L << o);
                code.ifNotZero(due.get().and(own), () -> {
                    Word news = sets.call("advance" + target, called -> new AdvanceWriter(called, target).write());
                    unfinished.set(unfinished.get().andNot(own.andNot(news)));
                    due.set(due.get().or(news).and(unfinished.get()).andNot(own));
                    climbed.set(climbed.get().or(news.and(Word.of(Kernel.CLIMBED_OUT))));
                });
            }
            if (stopsEarly) {
                Word goesOn = code.let(missing().isNotZero().copiedBy(Kernel.CLIMBED_OUT | ((1L << orientations) - 1)));
                due.set(due.get().and(goesOn));
                climbed.set(climbed.get().and(goesOn));
            }
            return due.get();
        });
        SetExpression[] found = new SetExpression[orientations];
        for (int o = orientations - 1; o >= 0; o--) {
            found[o] = sets.loadResult(Spin.NONE, o)
                    .and(whereItStops(o))
                    .cut(sets.words, 0)
                    .let(code);
        }
        sets.storeFound(found);
        return sets.kernel.skyIsReached() ? Word.ZERO : climbed.get();
    }

    private void dropWhatHasSlid() {
        for (int o = 0; o < orientations; o++) {
            SetExpression fallen = new Movement(sets, o, sets.load(FREE, o)).falling(sets.reached(o));
            sets.store(PENDING, o, fallen.and(sets.loadResult(Spin.NONE, o)));
        }
    }

    private Word missing() {
        Word missing = Word.ZERO;
        for (int o = orientations - 1; o >= 0; o--) {
            missing = missing.or(
                    sets.loadResult(Spin.NONE, o).and(sets.load(UNREACHED, o)).any());
        }
        return missing;
    }

    private SetExpression whereItStops(int orientation) {
        return sets.kernel.dropRule() == DropRule.HARD
                ? new Movement(sets, orientation, sets.load(FREE, orientation)).falling(sets.reached(orientation))
                : sets.constant(-1).andNot(sets.load(UNREACHED, orientation));
    }
}
