package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.Workspace.FREE;
import static io.github.minokick.internal.kernel.Workspace.PENDING;
import static io.github.minokick.internal.kernel.Workspace.UNREACHED;

import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.Spin;

/** Writes the method of a {@link Kernel} that kicks into one orientation and floods it. */
final class AdvanceWriter {
    private final KernelSets sets;
    private final Kernel kernel;
    private final PieceRules rules;
    private final Code code;
    private final int words;
    private final int target;
    private final SetExpression free;
    private final SetExpression unreached;
    private final Movement movement;

    AdvanceWriter(KernelSets sets, int target) {
        this.sets = sets;
        this.target = target;
        kernel = sets.kernel;
        rules = sets.rules;
        code = sets.code;
        words = sets.words;
        free = sets.load(FREE, target);
        unreached = sets.load(UNREACHED, target);
        movement = new Movement(sets, target, free);
    }

    /**
     * Brings into the orientation all that can turn, slide or fall into it. It returns a bit for each orientation that
     * may now gain in its turn, its own bit if it has positions left to reach, and {@link Kernel#CLIMBED_OUT}.
     */
    Word write() {
        SetExpression arriving = arriving();
        Word climbed = Word.ZERO;
        if (kernel.dropRule() == DropRule.INSTANT_GRAVITY) {
            arriving = landing(arriving.and(free));
        } else if (!kernel.skyIsReached()) {
            SetExpression high =
                    arriving.and(sets.walls(target)).andNot(sets.walls(target).cut(words, 0));
            climbed = code.let(high.any().isNotZero().copiedBy(Kernel.CLIMBED_OUT));
        }
        SetExpression fresh =
                arriving.cut(words, 0).and(unreached.cut(words, 0)).let(code);
        Word flags = climbed;
        code.ifNotZero(fresh.any(), () -> {
            SetExpression rest =
                    flood(kernel.dropRule() == DropRule.SOFT && !kernel.skyIsReached() ? crossingTheAir(fresh) : fresh);
            SetExpression left = kernel.dropRule() == DropRule.INSTANT_GRAVITY ? rest.and(resting()) : rest;
            code.returning(flags.or(left.any().isNotZero().shift(target)).or(Word.of(rules.turnsFrom(target))));
        });
        return flags.or(Word.of(1L << target));
    }

    private SetExpression arriving() {
        SetExpression turned = new KickWriter(sets, target, free).turned(sets::reached);
        SetExpression unturned = kernel.skyIsReached()
                ? movement.shiftedOrLowered(free.andNot(unreached).let(code))
                : sets.load(PENDING, target);
        SetExpression arriving = unturned.or(turned);
        return (kernel.skyIsReached() ? arriving.cut(words, 0) : arriving).let(code);
    }

    /** Spreads the fresh positions as far as they go, stores what is still unreached, and returns that. */
    private SetExpression flood(SetExpression fresh) {
        SetVariable edge = new SetVariable(sets, target, fresh.cut(words, 0));
        SetVariable rest = new SetVariable(sets, target, unreached.cut(words, 0));
        code.repeat(() -> {
            SetExpression gained = kernel.dropRule() == DropRule.SONIC || kernel.dropRule() == DropRule.HARD
                    ? movement.sliding(edge.get())
                    : edge.get();
            rest.set(rest.get().andNot(gained));
            edge.set(nextEdge(gained).and(rest.get()));
            return edge.get().any();
        });
        sets.store(UNREACHED, target, rest.get());
        return rest.get().cut(words, unreached.above());
    }

    /** A flood's single steps suit a stack. From the start, it first slides along the top word and falls all the way. */
    private SetExpression crossingTheAir(SetExpression fresh) {
        SetExpression top = fresh.andNot(sets.constant(-1).cut(words - 1, 0)).cut(words, 0);
        return movement.falling(fresh.or(movement.sliding(top)));
    }

    private SetExpression nextEdge(SetExpression gained) {
        return switch (kernel.dropRule()) {
            case SOFT -> movement.shiftedOrLowered(gained);
            case SONIC -> landing(gained);
            case HARD -> sets.constant(0);
            case INSTANT_GRAVITY -> landing(movement.shifted(gained).and(free));
        };
    }

    private SetExpression landing(SetExpression positions) {
        return movement.falling(positions).and(resting());
    }

    private SetExpression resting() {
        return sets.loadResult(Spin.NONE, target);
    }
}
