package io.github.minokick.internal.kernel;

/** Writes the ways in which whole sets of positions of one orientation slide and fall. */
final class Movement {
    private final Code code;
    private final RowPacking packing;
    private final int words;
    private final long walls;
    private final SetExpression free;

    Movement(KernelSets sets, int orientation, SetExpression free) {
        this.code = sets.code;
        this.packing = sets.packing;
        this.words = sets.words;
        this.walls = sets.rules.betweenWalls(orientation);
        this.free = free;
    }

    SetExpression resting() {
        return free.andNot(free.move(0, 1, 0)).cut(words, 0);
    }

    /** Returns the neighbours to the left and right, free or not. */
    SetExpression shifted(SetExpression positions) {
        return positions.sideways(walls).cut(words, 0);
    }

    /** Returns free positions with their free neighbours to the left and right. */
    SetExpression withOneStep(SetExpression positions) {
        return positions.or(positions.sideways(walls).and(free));
    }

    /** Returns the neighbours to the left, to the right and below, free or not. */
    SetExpression shiftedOrLowered(SetExpression positions) {
        return positions.sideways(walls).or(positions.move(0, -1, walls)).cut(words, 0);
    }

    /** Returns free positions with all that they slide to. */
    SetExpression sliding(SetExpression positions) {
        return SetExpression.of(packing, words, i -> slide(positions.word(i), free.word(i)), 0);
    }

    /** To the right, a carry runs through each stretch of free positions. To the left, the stride doubles. */
    private Word slide(Word positions, Word open) {
        Word fromLeft = code.let(open.and(Word.of((walls << 1) & ~packing.firstColumn)));
        Word entered = code.let(positions.shift(1).and(fromLeft));
        Word right = fromLeft.andNot(fromLeft.plus(entered)).or(entered);
        Word slid = positions;
        Word through = code.let(open.and(Word.of(~packing.lastColumn)));
        for (int stride = 1; stride < Long.bitCount(walls & packing.bottomRow); stride *= 2) {
            through = stride == 1 ? through : code.let(through.and(through.shift(-stride / 2)));
            slid = code.let(slid.or(slid.shift(-stride).and(through)));
        }
        return code.let(slid.or(right));
    }

    /** Returns free positions, even from above the window, with all that they fall through. The stride doubles. */
    SetExpression falling(SetExpression positions) {
        int length = Math.max(words, positions.words().size());
        Word[] fallen = new Word[length + 1];
        fallen[length] = Word.ZERO;
        for (int i = length - 1; i >= 0; i--) {
            Word through = free.word(i);
            Word entering = fallen[i + 1]
                    .shift((packing.rowsPerWord - 1) * packing.width)
                    .and(through);
            fallen[i] = code.let(positions.word(i).or(entering));
            for (int rows = 1; rows < packing.rowsPerWord; rows *= 2) {
                through = rows == 1 ? through : code.let(through.and(through.shift(-rows / 2 * packing.width)));
                fallen[i] = code.let(
                        fallen[i].or(fallen[i].shift(-rows * packing.width).and(through)));
            }
        }
        return SetExpression.of(packing, words, i -> fallen[i], 0);
    }
}
