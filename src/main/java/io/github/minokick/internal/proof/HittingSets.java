package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.internal.model.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;

/** The ways to fill at least one cell of every clause. A cell is the number {@code y * width + x}. */
final class HittingSets {
    static final int NO_LIMIT = Integer.MAX_VALUE;

    private final int width;
    private final int height;
    private final List<int[]> clauses;

    /** The cells decided so far: a filled one as itself, one that must stay empty as its complement. */
    private final int[] decided;

    HittingSets(int width, int height, List<int[]> clauses) {
        this.width = width;
        this.height = height;
        this.clauses = clauses;
        this.decided = new int[clauses.size() * Shapes.CELLS];
    }

    /** Returns the ways to stop each of some positions while others still fit. */
    static HittingSets of(TestField field, List<Piece> stopped, List<Piece> fitting) {
        Board empty = field.empty();
        Set<Cell> free = new HashSet<>();
        fitting.forEach(piece -> free.addAll(piece.cells()));
        List<int[]> clauses = new ArrayList<>();
        for (Piece piece : stopped) {
            if (empty.fits(piece)) {
                clauses.add(piece.cells().stream()
                        .filter(cell -> cell.y() < field.rows() && !free.contains(cell))
                        .mapToInt(cell -> cell.y() * empty.width() + cell.x())
                        .toArray());
            }
        }
        return new HittingSets(empty.width(), empty.height(), clauses);
    }

    boolean exist(int maxCells) {
        return search(0, 0, maxCells, count -> true);
    }

    /** Returns a board of the fewest filled cells, if it has at most {@code maxCells}. */
    Optional<Board> smallest(int maxCells) {
        for (int cells = 0; cells <= Math.min(maxCells, clauses.size()); cells++) {
            List<Board> boards = list(cells, 1);
            if (!boards.isEmpty()) {
                return Optional.of(boards.get(0));
            }
        }
        return Optional.empty();
    }

    /** Returns different boards. Short of {@code maxBoards}, they include every one that has no cell to spare. */
    List<Board> list(int maxCells, int maxBoards) {
        List<Board> boards = new ArrayList<>();
        if (clauses.stream().allMatch(clause -> clause.length > 0)) {
            search(0, 0, maxCells, count -> boards.add(board(decided, count)) && boards.size() >= maxBoards);
        }
        return boards;
    }

    /** Returns the board with every cell of every clause filled. */
    Board fullest() {
        int[] cells = clauses.stream().flatMapToInt(Arrays::stream).toArray();
        return board(cells, cells.length);
    }

    private boolean search(int from, int count, int cellsLeft, IntPredicate isEnough) {
        int next = from;
        while (next < clauses.size() && isHit(clauses.get(next), count)) {
            next++;
        }
        if (next == clauses.size()) {
            return isEnough.test(count);
        }
        if (cellsLeft <= 0) {
            return false;
        }
        Call.stopIfInterrupted();
        int end = count;
        for (int cell : clauses.get(next)) {
            if (!isDecided(~cell, count)) {
                decided[end] = cell;
                if (search(next + 1, end + 1, cellsLeft - 1, isEnough)) {
                    return true;
                }
                decided[end++] = ~cell;
            }
        }
        return false;
    }

    private boolean isHit(int[] clause, int count) {
        for (int cell : clause) {
            if (isDecided(cell, count)) {
                return true;
            }
        }
        return false;
    }

    private boolean isDecided(int decision, int count) {
        for (int i = 0; i < count; i++) {
            if (decided[i] == decision) {
                return true;
            }
        }
        return false;
    }

    private Board board(int[] cells, int count) {
        int top = 0;
        for (int i = 0; i < count; i++) {
            top = Math.max(top, cells[i] / width);
        }
        long[] rows = new long[top + 1];
        for (int i = 0; i < count; i++) {
            if (cells[i] >= 0) {
                rows[cells[i] / width] |= 1L << (cells[i] % width);
            }
        }
        return PackedBoard.ofRows(width, height, rows);
    }
}
