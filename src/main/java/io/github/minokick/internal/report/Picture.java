package io.github.minokick.internal.report;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A piece on a board, and the turn that took it there.
 *
 * @param start where that turn began, if there is one to show. It is {@code piece} if the turn was blocked
 * @param tests the positions that the turn tried, in order
 * @param caption lines to go below, or empty
 */
public record Picture(String label, Board board, @Nullable Piece start, Piece piece, List<Test> tests, String caption) {
    /** A position, and the cell that stopped it unless it fits. */
    public record Test(Piece piece, Optional<Cell> stoppedBy) {}

    /** Leaves out a system's checks of the surroundings, which face as the start does. */
    public Picture {
        Piece before = start;
        tests = tests.stream()
                .filter(test -> before == null || test.piece().orientation() != before.orientation())
                .collect(toList());
    }

    public boolean stays() {
        return piece.equals(start);
    }
}
