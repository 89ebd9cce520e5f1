package io.github.minokick.cli.io;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.format.FumenPage;
import io.github.minokick.internal.text.DrawnPiece;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of the boards in a BOARD argument.
 *
 * @param page the fumen page that it is from, if any
 * @param drawn the piece that its drawing marks, if any
 * @param number its place among all {@code count} pages of the argument, from 1
 */
public record Diagram(
        Board board, @Nullable FumenPage page, @Nullable DrawnPiece drawn, int number, int count) {
    public Optional<Piece> piece() {
        return page != null ? page.piece() : Optional.ofNullable(drawn).map(DrawnPiece::piece);
    }

    /** For a command that uses the piece: says which orientation was taken, if its cells left a choice. */
    public void noteOrientation(Terminal terminal) {
        if (drawn != null && drawn.ambiguous()) {
            terminal.note("the piece drawn with @ fits more than one orientation; the first from north is taken, "
                    + drawn.piece());
        }
    }
}
