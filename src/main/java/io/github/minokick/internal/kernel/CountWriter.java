package io.github.minokick.internal.kernel;

import java.util.List;

/**
 * Writes a {@link Kernel} that only counts, and keeps its sets in variables. On the low boards of a perft, all that is
 * more than a step from the sky usually lies in the lowest word, and one round of kicks usually reaches all that it can.
 * Other boards go on in methods of their own, since HotSpot would make every board pay for what they share.
 */
final class CountWriter {
    private final KernelSets sets;
    private final PieceRules rules;
    private final Code code;
    private final Entries entries;
    private final SetExpression[] free;
    private final SetVariable[] unreached;
    private final int footprints;

    /** The number of words, from the lowest up, that may hold unreached positions. */
    private final int hollowWords;

    /** Quarter turns do not lead from north to south, so with these two first, few boards need a second round. */
    private final List<Integer> order;

    private CountWriter(KernelSets sets, int hollowWords) {
        this.sets = sets;
        this.hollowWords = hollowWords;
        rules = sets.rules;
        code = sets.code;
        entries = new Entries(sets);
        free = sets.byFootprint(entries::free);
        unreached = new SetVariable[rules.orientations];
        footprints = Footprints.count(rules.type);
        order = List.of(0, 2, 1, 3).subList(0, rules.orientations);
    }

    /** Returns the kernel's answer. */
    static Word write(KernelSets sets) {
        sets.code.workInCallersArray();
        return new CountWriter(sets, 1).usualBoard();
    }

    private Word usualBoard() {
        code.ifNotZero(entries.fullRows(), () -> code.returning(Word.of(Kernel.NOT_COUNTED)));
        SetExpression[] left = leftAtFirst();
        Word high = Word.ZERO;
        for (int footprint = 0; footprint < footprints; footprint++) {
            high = high.or(left[footprint].word(1));
        }
        code.ifNotZero(
                high,
                () -> code.returning(
                        sets.call("highHollows", called -> new CountWriter(called, LastPly.WORDS).highHollows())));
        begin(left);
        code.ifNotZero(round(), () -> {
            for (int o = 0; o < rules.orientations; o++) {
                entries.storeUnreached(o, unreached[o].get().word(0));
            }
            code.returning(sets.call("furtherRounds", called -> new CountWriter(called, 1).furtherRounds()));
        });
        return count();
    }

    private Word highHollows() {
        begin(leftAtFirst());
        code.repeat(this::round);
        return count();
    }

    private Word furtherRounds() {
        SetExpression[] left = new SetExpression[rules.orientations];
        for (int o = 0; o < left.length; o++) {
            left[o] = sets.oneWord(entries.loadUnreached(o));
        }
        begin(left);
        code.repeat(this::round);
        return count();
    }

    private SetExpression[] leftAtFirst() {
        return sets.byFootprint(o -> free[o].andNot(
                new Movement(sets, o, free[o]).withOneStep(entries.open(o).let(code))));
    }

    private void begin(SetExpression[] left) {
        for (int o = 0; o < rules.orientations; o++) {
            unreached[o] = new SetVariable(sets, o, left[o].cut(hollowWords, 0));
        }
    }

    /** Advances each orientation that has positions left. Returns zero unless a later one may have opened more. */
    private Word round() {
        Code.Variable[] news = new Code.Variable[rules.orientations];
        for (int target : order) {
            news[target] = code.variable(Word.ZERO, sets.packing.all);
            code.ifNotZero(unreached[target].get().any(), () -> news[target].set(advance(target)));
        }
        Word again = Word.ZERO;
        for (int step = 0; step < order.size(); step++) {
            int target = order.get(step);
            Word later = Word.ZERO;
            for (int source : order.subList(step + 1, order.size())) {
                later = (rules.turnsFrom(source) >> target & 1) == 0 ? later : later.or(news[source].get());
            }
            again = again.or(unreached[target].get().any().isNotZero().and(later.isNotZero()));
        }
        return again;
    }

    /** Brings into the orientation all that can turn, slide or fall into it. Returns zero if that was nothing. */
    private Word advance(int target) {
        SetVariable rest = unreached[target];
        Movement movement = new Movement(sets, target, free[target]);
        SetExpression arriving = new KickWriter(sets, target, free[target])
                .turned(this::reached)
                .or(movement.shiftedOrLowered(reached(target).let(code)));
        SetVariable edge =
                new SetVariable(sets, target, arriving.and(rest.get()).cut(hollowWords, 0));
        Word fresh = code.let(edge.get().any());
        code.repeat(() -> {
            rest.set(rest.get().andNot(edge.get()));
            edge.set(movement.shiftedOrLowered(edge.get()).and(rest.get()));
            return edge.get().any();
        });
        return fresh;
    }

    private SetExpression reached(int orientation) {
        return free[orientation].andNot(unreached[orientation].get());
    }

    /** Each upright run of reached positions ends in one placement. It begins in the sky, or under an overhang. */
    private Word count() {
        Word count = Word.ZERO;
        for (int footprint = 0; footprint < footprints; footprint++) {
            SetExpression cells = reached(footprint);
            for (int o = footprint + footprints; o < rules.orientations; o += footprints) {
                cells = cells.or(reached(o));
            }
            cells = cells.let(code);
            SetExpression covered = cells.andNot(cells.move(0, -1, rules.betweenWalls(footprint)));
            int columns = Long.bitCount(rules.betweenWalls(footprint) & sets.packing.bottomRow);
            count = count.plus(Word.of(columns))
                    .plus(covered.word(0).bitCount())
                    .plus(covered.word(1).bitCount());
        }
        return count;
    }
}
