package io.github.minokick.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.format.FumenPage.Colour;
import io.github.minokick.internal.fumen.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Svg} shows.
 *
 * @param page gives the board's colours, if it has any
 * @param rows rows to show even if they are empty
 */
record Scene(Board board, @Nullable FumenPage page, String title, List<Mark> marks, List<Integer> rows) {
    enum Role {
        PIECE,
        START,
        REJECTED
    }

    record Mark(Role role, Piece piece, int test, @Nullable Cell stoppedBy) {
        Mark {
            requireNonNull(piece, "piece");
        }
    }

    List<Mark> marks(Role role) {
        return marks.stream().filter(mark -> mark.role() == role).collect(toList());
    }

    /** Returns the block at a cell. Outside the board there is none, but for a fumen's garbage row. */
    Colour colour(int x, int y) {
        if (x < 0 || x >= board.width() || y >= board.height()) {
            return Colour.EMPTY;
        }
        if (page != null && y >= -1 && y < Field.ROWS) {
            return page.colour(x, y);
        }
        return y >= 0 && board.isSolid(x, y) ? Colour.GREY : Colour.EMPTY;
    }
}
