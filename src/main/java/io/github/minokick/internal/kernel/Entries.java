package io.github.minokick.internal.kernel;

/** The array of a {@link LastPly} as a kernel sees it: the entries of a board and of a piece on it, read as one. */
final class Entries {
    private final KernelSets sets;
    private final RowPacking packing;
    private final Code code;
    private final Word piece;

    Entries(KernelSets sets) {
        this.sets = sets;
        packing = sets.packing;
        code = sets.code;
        piece = code.load(Code.Array.RESULT, LastPly.PIECE_ENTRY, -1, 0);
    }

    /** Completes the entry at the start of the caller's array. */
    static void store(KernelSets sets, SetExpression[] free, SetExpression[] open) {
        for (int footprint = Footprints.count(sets.rules.type) - 1; footprint >= 0; footprint--) {
            sets.store(Code.Array.RESULT, freeIndex(footprint) + LastPly.WORDS, open[footprint]);
            sets.store(Code.Array.RESULT, freeIndex(footprint), free[footprint]);
        }
    }

    private static int freeIndex(int footprint) {
        return (1 + 2 * footprint) * LastPly.WORDS;
    }

    SetExpression free(int footprint) {
        return inBoth(freeIndex(footprint), footprint);
    }

    SetExpression open(int footprint) {
        return inBoth(freeIndex(footprint) + LastPly.WORDS, footprint);
    }

    private SetExpression inBoth(int first, int footprint) {
        long walls = sets.rules.betweenWalls(footprint);
        return SetExpression.of(
                packing,
                LastPly.WORDS,
                i -> code.load(Code.Array.RESULT, first + i, walls, walls & sets.topRow(i))
                        .and(code.loadAfter(piece, first + i, walls, walls & sets.topRow(i))),
                walls);
    }

    void storeUnreached(int orientation, Word positions) {
        code.store(Code.Array.RESULT, LastPly.UNREACHED + orientation, positions);
    }

    Word loadUnreached(int orientation) {
        return code.load(Code.Array.RESULT, LastPly.UNREACHED + orientation, sets.rules.betweenWalls(orientation), 0);
    }

    /** Marks the last cell of each full row: adding one to the other cells carries into it only if all are set. */
    Word fullRows() {
        Word last = Word.of(packing.lastColumn);
        Word marks = Word.ZERO;
        for (int i = 0; i < LastPly.WORDS; i++) {
            Word cells = code.let(
                    code.load(Code.Array.RESULT, i, packing.all, 0).or(code.loadAfter(piece, i, packing.all, 0)));
            marks = marks.or(
                    cells.andNot(last).plus(Word.of(packing.firstColumn)).and(cells));
        }
        return marks.and(last);
    }
}
