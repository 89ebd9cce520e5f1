package io.github.minokick.internal.tables;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A turn on a small board that a wrong entry changes.
 *
 * @param faulty the right table with just that entry
 */
public record Witness(KickTable right, KickTable faulty, Board board, Piece start, Turn turn) {
    private static final Board EMPTY = Board.empty();

    /** Returns nothing if no board tells the lists apart for any piece that shares them. */
    public static Optional<Witness> of(KickTable system, WrongEntry entry) {
        Transition first = entry.transition();
        return Stream.concat(Stream.of(first.type()), Stream.of(Tetromino.L, Tetromino.J, Tetromino.S, Tetromino.Z))
                .map(type -> new Transition(type, first.from(), first.turn()))
                .filter(row -> system.kicks(row).equals(system.kicks(first)))
                .map(row -> of(system, entry, row))
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
    }

    private static Optional<Witness> of(KickTable system, WrongEntry entry, Transition row) {
        KickTable faulty =
                system.toBuilder("yours", YAxis.UP).kicks(row, entry.kicks()).build();
        Piece start = Piece.of(row.type(), row.from(), 4, 4);
        List<Offset> kicks = Stream.concat(system.kicks(row).stream(), entry.kicks().stream())
                .distinct()
                .collect(toList());
        List<Piece> tests = KickList.of(system.baseShift(row), kicks).positions(start, row.to());
        Predicate<Board> differs = board -> !system.rotate(board, start, row.turn())
                .piece()
                .equals(faulty.rotate(board, start, row.turn()).piece());
        // Two lists that differ anywhere also differ where only their two results have room.
        return tests.stream()
                .flatMap(first -> tests.stream().map(second -> stopping(tests, List.of(start, first, second))))
                .filter(differs)
                .findFirst()
                .map(board -> emptiest(board, differs))
                .map(board -> new Witness(system, faulty, board, start, row.turn()));
    }

    /** Returns the two turns side by side. */
    Block boards() {
        List<Picture> pictures = new ArrayList<>();
        for (KickTable table : List.of(right, faulty)) {
            Piece end = table.rotate(board, start, turn).piece();
            pictures.add(new Picture(Words.name(table), board, start, end, List.of(), ""));
        }
        return new Block.Boards(pictures, Limits.STANDARD_WIDTH);
    }

    private static Board stopping(List<Piece> tests, List<Piece> spared) {
        Set<Cell> room =
                spared.stream().flatMap(piece -> piece.cells().stream()).collect(toSet());
        Board board = EMPTY;
        for (Piece test : tests) {
            for (Cell cell : test.cells()) {
                board = room.contains(cell) || board.isSolid(cell.x(), cell.y())
                        ? board
                        : board.withFilled(cell.x(), cell.y());
            }
        }
        return board;
    }

    private static Board emptiest(Board full, Predicate<Board> differs) {
        Board board = full;
        for (int y = full.stackHeight() - 1; y >= 0; y--) {
            for (int x = 0; x < full.width(); x++) {
                board = differs.test(board.withEmpty(x, y)) ? board.withEmpty(x, y) : board;
            }
        }
        return board;
    }
}
