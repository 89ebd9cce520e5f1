package io.github.minokick.internal.kernel;

/**
 * Writes the rest of a {@link Kernel} that asks whether a piece climbs onto the stack. It follows the piece only through
 * the rows from which no test leaves the word, so it may miss a way up, but never finds a false one.
 */
final class ClimbWriter {
    private final KernelSets sets;
    private final PieceRules rules;
    private final RowPacking packing;
    private final Code code;
    private final SetExpression[] free;
    private final Code.Variable[] reached;

    ClimbWriter(KernelSets sets, SetExpression[] free) {
        this.sets = sets;
        this.free = free;
        rules = sets.rules;
        packing = sets.packing;
        code = sets.code;
        reached = new Code.Variable[rules.orientations];
    }

    Word write() {
        Word covered = Word.ZERO;
        for (int o = 0; o < rules.orientations; o++) {
            Word start = code.let(sets.takeStart(o).word(0));
            Word upward = start.times(packing.firstColumn).and(Word.of(rules.betweenWalls(o)));
            covered = covered.or(upward.andNot(free[o].word(0)));
            reached[o] = code.variable(start.and(followed(o)), followed(o).may());
        }
        // A search from the sky might not find its way back to a start under an overhang.
        code.ifNotZero(covered, () -> code.returning(Word.ZERO));
        code.repeat(() -> {
            Word gained = Word.ZERO;
            // East and west come before south, since most pieces start facing north.
            for (int step = 0; step < rules.orientations; step++) {
                gained = code.let(gained.or(advance(step ^ (step >> 1))));
            }
            return gained;
        });
        return Word.ZERO;
    }

    /** Turns into an orientation, falls a row and slides. Returns the new positions. */
    private Word advance(int target) {
        SetExpression turned = new KickWriter(sets, target, free[target])
                .turned(o -> sets.oneWord(reached[o].get()))
                .and(free[target])
                .let(code);
        code.ifNotZero(turned.and(sky(target)).any(), () -> code.returning(Word.of(1)));
        Word before = code.let(reached[target].get());
        Word arrived = code.let(before.or(turned.word(0)));
        Word lowered = code.let(arrived.or(arrived.shift(-packing.width).and(free[target].word(0))));
        SetExpression slid = new Movement(sets, target, free[target]).sliding(sets.oneWord(lowered));
        reached[target].set(slid.word(0).and(followed(target)));
        return reached[target].get().andNot(before);
    }

    private Word followed(int orientation) {
        return Word.of(rules.betweenWalls(orientation) & ~packing.lowestRows(rules.fallFrom(orientation)));
    }

    /** Returns the positions from which a search may begin from the sky. The word's top row is the top of the stack. */
    private SetExpression sky(int orientation) {
        int clearance = sets.kernel.sky().softClearance(orientation);
        if (clearance > rules.rise) {
            return sets.constant(0);
        }
        int row = packing.rowsPerWord - 1 + clearance;
        return SetExpression.of(
                packing,
                packing.wordOf(row) + 1,
                i -> Word.of(packing.all & ~packing.lowestRows(row - i * packing.rowsPerWord)),
                packing.all);
    }
}
