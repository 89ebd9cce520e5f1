package io.github.minokick.internal.text;

import io.github.minokick.BadInputException;
import io.github.minokick.Cell;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import java.util.ArrayList;
import java.util.List;

/**
 * The piece that a drawing marks with {@code @}.
 *
 * @param piece the first from north that covers the cells
 * @param ambiguous whether another orientation covers them too, as with every I, O, S and Z
 */
public record DrawnPiece(Piece piece, boolean ambiguous) {
    static DrawnPiece covering(List<Cell> cells) {
        int minX = cells.stream().mapToInt(Cell::x).min().orElse(0);
        int minY = cells.stream().mapToInt(Cell::y).min().orElse(0);
        List<Piece> fits = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            for (Orientation orientation : Orientation.values()) {
                Piece piece = Piece.ofBounds(type, orientation, minX, minY);
                if (piece.cells().size() == cells.size() && cells.containsAll(piece.cells())) {
                    fits.add(piece);
                }
            }
        }
        if (fits.isEmpty()) {
            throw new BadInputException(
                    "board text has " + Text.count(cells.size(), "cell")
                            + " drawn with @, and that is no tetromino; draw one piece of four cells with @, and the stack with X");
        }
        return new DrawnPiece(fits.get(0), fits.size() > 1);
    }
}
