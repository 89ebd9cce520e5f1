package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.Workspace.FREE;
import static io.github.minokick.internal.kernel.Workspace.PENDING;
import static io.github.minokick.internal.kernel.Workspace.UNREACHED;

import io.github.minokick.Cell;
import io.github.minokick.internal.kernel.Kernel.Origin;
import io.github.minokick.moves.DropRule;
import java.util.List;

/** Writes the straight-line opening of a {@link Kernel}. */
final class FirstPassWriter {
    private final KernelSets sets;
    private final Kernel kernel;
    private final PieceRules rules;
    private final RowPacking packing;
    private final Code code;
    private final int words;

    FirstPassWriter(KernelSets sets) {
        this.sets = sets;
        kernel = sets.kernel;
        rules = sets.rules;
        packing = sets.packing;
        code = sets.code;
        words = sets.words;
    }

    /** Writes the whole search for hard drops from the sky, and returns its answer. */
    Word writeHardDrops() {
        SetExpression[] landed = resting(fitting(shadow(sets.takeBoard()), true));
        sets.storeFound(landed);
        return sets.count(landed);
    }

    /** Finds where the piece fits and what it reaches at little cost. It settles only if that is not everything. */
    void write(Runnable settle) {
        SetExpression board = sets.takeBoard();
        boolean fromStart = kernel.origin() == Origin.START;
        boolean eager = fromStart || kernel.forSpins();
        if (eager) {
            sets.makeWorkspace(board);
        }
        for (int o = 0; fromStart && o < rules.orientations; o++) {
            sets.store(PENDING, o, sets.takeStart(o));
        }
        SetExpression[] free = fitting(board, false);
        SetExpression[] resting = resting(free);
        sets.storeFound(resting);
        SetExpression[] reached = fromStart
                ? sets.byFootprint(o -> sets.constant(0))
                : fromSky(fitting(shadow(board), true), free, resting);
        SetExpression[] unreached = sets.byFootprint(o -> free[o].andNot(reached[o]));
        if (eager) {
            store(free, unreached);
        }
        Word missing = Word.ZERO;
        for (int o = Math.min(Footprints.count(rules.type), rules.orientations) - 1; o >= 0; o--) {
            boolean airCounts = kernel.forSpins() || kernel.skyIsReached();
            missing = missing.or((airCounts ? unreached[o] : unreached[o].and(resting[o])).any());
        }
        code.ifNotZero(missing, () -> {
            if (!eager) {
                sets.makeWorkspace(board);
                store(free, unreached);
            }
            settle.run();
        });
    }

    private void store(SetExpression[] free, SetExpression[] unreached) {
        for (int o = rules.orientations - 1; o >= 0; o--) {
            sets.store(UNREACHED, o, unreached[o]);
            sets.store(FREE, o, free[o]);
        }
    }

    /** Writes the whole of a kernel that follows a climb, and returns its answer. */
    Word writeClimb() {
        return new ClimbWriter(sets, fitting(sets.takeBoard(), false)).write();
    }

    /** Writes the whole of a kernel that completes an entry. */
    Word writeFits() {
        SetExpression board = sets.takeBoard();
        SetExpression[] free = fitting(board, false);
        Entries.store(sets, free, fitting(shadow(board), true));
        return Word.ZERO;
    }

    private SetExpression[] resting(SetExpression[] free) {
        return sets.byFootprint(o -> new Movement(sets, o, free[o]).resting());
    }

    /** Returns the positions at which no cell of the piece, or of its underside, is solid. */
    private SetExpression[] fitting(SetExpression solid, boolean undersideOnly) {
        SetExpression[] lowered = new SetExpression[PieceRules.TALLEST];
        return sets.byFootprint(o -> {
            SetExpression blocked = sets.constant(0);
            List<Cell> cells = rules.cells(o);
            for (Cell cell : cells) {
                int row = cell.y();
                if (!undersideOnly || !cells.contains(new Cell(cell.x(), row - 1))) {
                    if (lowered[row] == null) {
                        lowered[row] = solid.move(0, -row, 0).let(code);
                    }
                    blocked = blocked.or(lowered[row].map(word -> word.shift(-cell.x())));
                }
            }
            return sets.walls(o).andNot(blocked);
        });
    }

    /** Returns the filled cells and all below them. */
    private SetExpression shadow(SetExpression board) {
        Word[] shadow = new Word[words + 1];
        shadow[words] = Word.ZERO;
        for (int i = words - 1; i >= 0; i--) {
            Word covered = board.word(i);
            for (int rows = 1; rows < packing.rowsPerWord; rows *= 2) {
                covered = code.let(covered.or(covered.shift(-rows * packing.width)));
            }
            shadow[i] = code.let(
                    covered.or(shadow[i + 1].and(Word.of(packing.bottomRow)).copiedBy(packing.firstColumn)));
        }
        return SetExpression.of(packing, words, i -> shadow[i], 0);
    }

    /**
     * Returns what the piece reaches by falling straight down and sliding. Under soft drop it slides once: more steps,
     * or an unkicked turn, cost ragged boards more than they save low ones.
     */
    private SetExpression[] fromSky(SetExpression[] open, SetExpression[] free, SetExpression[] resting) {
        if (kernel.dropRule() == DropRule.SONIC) {
            return sets.byFootprint(o -> new Movement(sets, o, free[o])
                    .sliding(open[o].and(resting[o]).let(code)));
        }
        return sets.byFootprint(o -> new Movement(sets, o, free[o]).withOneStep(open[o]));
    }
}
