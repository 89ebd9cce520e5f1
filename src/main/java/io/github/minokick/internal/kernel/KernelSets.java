package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.Workspace.FREE;
import static io.github.minokick.internal.kernel.Workspace.PENDING;
import static io.github.minokick.internal.kernel.Workspace.UNREACHED;

import io.github.minokick.spin.Spin;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A kernel's two arrays as one of its methods sees them, with what is known of their bits beforehand. */
final class KernelSets {
    final Kernel kernel;
    final PieceRules rules;
    final RowPacking packing;
    final int words;
    final Code code;

    KernelSets(Kernel kernel, Code code) {
        this.kernel = kernel;
        this.code = code;
        rules = kernel.rules();
        packing = rules.packing;
        words = kernel.words();
    }

    /** The board follows the sets where spins need it. A search that needs nothing pending leaves those sets off. */
    void makeWorkspace(SetExpression board) {
        if (isInPlace()) {
            code.workInCallersArray();
        } else {
            code.makeWorkspace(boardIndex() + (kernel.forSpins() ? words : 0));
        }
        if (kernel.forSpins()) {
            store(Code.Array.WORKSPACE, boardIndex(), board);
        }
    }

    private boolean isInPlace() {
        return kernel.origin() == Kernel.Origin.SKY_IN_PLACE;
    }

    private int workspaceIndex(Workspace group, int orientation) {
        return (isInPlace() ? PlacementSets.length(false, words) : 0) + group.index(orientation, words);
    }

    private int boardIndex() {
        return kernel.skyIsReached() ? PENDING.index(0, words) : Workspace.length(words);
    }

    /** Calls a new method of the kernel, and returns its value. */
    Word call(String name, Function<KernelSets, Word> body) {
        return code.call(name, called -> body.apply(new KernelSets(kernel, called)));
    }

    SetExpression constant(long everyWord) {
        return SetExpression.constant(packing, everyWord);
    }

    SetExpression oneWord(Word word) {
        return SetExpression.of(packing, 1, i -> word, 0);
    }

    SetExpression walls(int orientation) {
        return constant(rules.betweenWalls(orientation));
    }

    /** Computes a set for each orientation, but only once for those that cover the same cells. */
    SetExpression[] byFootprint(IntFunction<SetExpression> set) {
        SetExpression[] all = new SetExpression[rules.orientations];
        for (int o = 0; o < all.length; o++) {
            int footprint = Footprints.of(rules.type, o);
            all[o] = footprint == o ? set.apply(o).let(code) : all[footprint];
        }
        return all;
    }

    /** Reads the board from the caller's array, which must be done before any result is stored. */
    SetExpression takeBoard() {
        return board(Code.Array.RESULT, 0);
    }

    /** Reads the board again, in a kernel that judges spins. */
    SetExpression board() {
        return board(Code.Array.WORKSPACE, boardIndex());
    }

    private SetExpression board(Code.Array array, int first) {
        return SetExpression.of(packing, words, i -> code.load(array, first + i, packing.all & ~topRow(i), 0), 0);
    }

    /** Reads the start, if it has this orientation. That too must be done before any result is stored. */
    SetExpression takeStart(int orientation) {
        Word bit = code.load(Code.Array.RESULT, words + Kernel.START_BIT, packing.all, 0);
        Word where = code.load(Code.Array.RESULT, words + Kernel.START_WORD, -1, 0);
        return SetExpression.of(packing, words, i -> bit.and(where.everyBitAs(orientation * words + i)), 0);
    }

    /** The window's highest row is always above the stack. Saying so lets most work on the sky fold away. */
    long topRow(int word) {
        return word == words - 1 ? packing.all & ~packing.lowestRows(packing.rowsPerWord - 1) : 0;
    }

    /** Above the window all is free. Whether that counts as reached depends on where the search began. */
    SetExpression load(Workspace group, int orientation) {
        long walls = rules.betweenWalls(orientation);
        boolean fullAbove = group == FREE || (group == UNREACHED && !kernel.skyIsReached());
        boolean topRowClear = group == UNREACHED && !fullAbove;
        int first = workspaceIndex(group, rules.searched(orientation));
        return SetExpression.of(
                packing,
                words,
                i -> code.load(
                        Code.Array.WORKSPACE,
                        first + i,
                        topRowClear ? walls & ~topRow(i) : walls,
                        group == FREE ? walls & topRow(i) : 0),
                fullAbove ? walls : 0);
    }

    SetExpression reached(int orientation) {
        return load(FREE, orientation).andNot(load(UNREACHED, orientation));
    }

    void store(Workspace group, int orientation, SetExpression set) {
        store(Code.Array.WORKSPACE, workspaceIndex(group, orientation), set);
    }

    /** Reads the positions that earn a spin; for {@link Spin#NONE}, all resting positions. */
    SetExpression loadResult(Spin group, int orientation) {
        int first = PlacementSets.index(group, orientation, words);
        long walls = rules.betweenWalls(orientation);
        return SetExpression.of(packing, words, i -> code.load(Code.Array.RESULT, first + i, walls, 0), 0);
    }

    void storeResult(Spin group, int orientation, SetExpression set) {
        store(Code.Array.RESULT, PlacementSets.index(group, orientation, words), set);
    }

    /** Going down, the first bounds check serves for the rest. */
    void store(Code.Array array, int first, SetExpression set) {
        for (int i = words - 1; i >= 0; i--) {
            code.store(array, first + i, set.word(i));
        }
    }

    /** Stores the placements of each searched orientation. */
    void storeFound(SetExpression[] found) {
        for (int o = PlacementSets.ORIENTATIONS - 1; o >= 0; o--) {
            storeResult(Spin.NONE, o, found[rules.searched(o)]);
        }
    }

    /** Returns the number of placements, with {@link Kernel#SANK}. */
    Word count(SetExpression[] found) {
        int footprints = Footprints.count(rules.type);
        Word count = Word.ZERO;
        Word low = Word.ZERO;
        for (int footprint = 0; footprint < footprints; footprint++) {
            SetExpression cells = found[footprint];
            int depth = Math.max(kernel.forSpins() ? SpinVerdicts.REACH : 1, rules.fallFrom(footprint));
            for (int o = footprint + footprints; o < rules.orientations; o += footprints) {
                cells = cells.or(found[o]);
                depth = Math.max(depth, rules.fallFrom(o));
            }
            for (int i = 0; i < words; i++) {
                count = count.plus(cells.word(i).bitCount());
                low = low.or(cells.word(i).and(Word.of(packing.lowestRows(depth - i * packing.rowsPerWord))));
            }
        }
        return count.or(low.isNotZero().copiedBy(Kernel.SANK));
    }
}
