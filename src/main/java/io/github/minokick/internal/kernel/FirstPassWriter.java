package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.bitsearch.Workspace.FREE;
import static io.github.minokick.internal.bitsearch.Workspace.UNREACHED;

import io.github.minokick.internal.bitsearch.Footprints;
import io.github.minokick.internal.bitsearch.Kernel;
import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.internal.bitsearch.Layout;
import io.github.minokick.internal.bitsearch.PieceRules;
import io.github.minokick.internal.bitsearch.Shift;
import io.github.minokick.internal.model.Shapes;
import java.util.function.IntPredicate;

/** Writes the straight-line opening of a {@link Kernel}, which calls {@code settle} only if it leaves something out. */
final class FirstPassWriter {
    private final KernelSets sets;
    private final PieceRules rules;
    private final Layout layout;
    private final Origin origin;
    private final int words;

    FirstPassWriter(KernelSets sets) {
        this.sets = sets;
        rules = sets.rules();
        layout = rules.layout;
        origin = sets.origin();
        words = sets.words();
    }

    /** Finds where the piece fits and what it reaches at little cost. On most boards that is everything. */
    void write(Code code) {
        SetExpression board = SetExpression.of(
                layout, words, i -> code.load(Code.Array.FIRST, i, layout.all & ~sets.topRow(i), 0), 0);
        SetExpression[] free = fitting(code, board, cell -> true);
        SetExpression[] reached = origin == Origin.SKY ? openToSky(code, board, free) : null;
        SetExpression[] unreached = new SetExpression[rules.orientations];
        Word any = Word.ZERO;
        for (int o = rules.orientations - 1; o >= 0; o--) {
            unreached[o] =
                    reached == null ? free[o] : free[o].andNot(reached[o]).let(code);
            sets.store(code, UNREACHED, o, unreached[o]);
            sets.store(code, FREE, o, free[o]);
            any = any.or(unreached[o].any());
        }
        code.ifNotZero(any, () -> code.returning(code.call("settle")));
        code.returning(sets.collect(code, free, null));
    }

    /** Returns, for each orientation, the positions at which none of the chosen cells of the piece is solid. */
    private SetExpression[] fitting(Code code, SetExpression solid, IntPredicate chosen) {
        SetExpression[] lowered = new SetExpression[4];
        SetExpression[] fitting = new SetExpression[rules.orientations];
        for (int o = 0; o < rules.orientations; o++) {
            if (Footprints.of(rules.type, o) != o) {
                fitting[o] = fitting[Footprints.of(rules.type, o)];
                continue;
            }
            SetExpression blocked = SetExpression.constant(layout, 0);
            for (int cell = 0; cell < Shapes.CELLS; cell++) {
                Shift toPosition = rules.cell(o, cell);
                int row = -toPosition.dy();
                if (chosen.test(o * Shapes.CELLS + cell)) {
                    if (lowered[row] == null) {
                        lowered[row] = solid.move(0, -row, 0).let(code);
                    }
                    blocked = blocked.or(lowered[row].map(word -> word.shift(toPosition.dx())));
                }
            }
            fitting[o] = sets.walls(o).andNot(blocked).let(code);
        }
        return fitting;
    }

    /**
     * Returns what the piece reaches by falling straight down and sliding once. More steps here, or an unkicked turn,
     * cost ragged boards more than they save low ones.
     */
    private SetExpression[] openToSky(Code code, SetExpression board, SetExpression[] free) {
        Word[] shadow = new Word[words + 1];
        shadow[words] = Word.ZERO;
        for (int i = words - 1; i >= 0; i--) {
            Word covered = board.word(i);
            for (int rows = 1; rows < layout.rowsPerWord; rows *= 2) {
                covered = code.let(covered.or(covered.shift(-rows * layout.width)));
            }
            shadow[i] = code.let(
                    covered.or(shadow[i + 1].and(Word.of(layout.bottomRow)).copiedBy(layout.firstColumn)));
        }
        SetExpression[] reached = fitting(code, SetExpression.of(layout, words, i -> shadow[i], 0), this::isUnderside);
        for (int o = 0; o < rules.orientations; o++) {
            if (Footprints.of(rules.type, o) != o) {
                reached[o] = reached[Footprints.of(rules.type, o)];
                continue;
            }
            reached[o] = reached[o]
                    .or(reached[o].sideways(rules.betweenWalls(o)).and(free[o]))
                    .let(code);
        }
        return reached;
    }

    private boolean isUnderside(int index) {
        Shift cell = rules.cell(index / Shapes.CELLS, index % Shapes.CELLS);
        for (int other = 0; other < Shapes.CELLS; other++) {
            Shift below = rules.cell(index / Shapes.CELLS, other);
            if (below.dx() == cell.dx() && below.dy() > cell.dy()) {
                return false;
            }
        }
        return true;
    }
}
