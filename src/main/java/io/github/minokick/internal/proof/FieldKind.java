package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Playfield;
import io.github.minokick.internal.model.FieldView;
import io.github.minokick.internal.model.Limits;
import java.util.List;

/** The kinds of playfield, each of which a system could recognise and treat in its own way. */
public enum FieldKind {
    BOARD("a Board"),
    Y_UP_GRID("a y-up Grid"),
    Y_DOWN_GRID("a y-down Grid"),
    Y_UP_SPARE_ROWS("a y-up Grid with spare rows"),
    Y_DOWN_SPARE_ROWS("a y-down Grid with spare rows"),
    PLAIN("a plain Playfield");

    static final List<FieldKind> ALL = List.of(values());

    private static final int USUAL_SPARE_ROWS = 4;

    /** Has only the methods that every playfield must. */
    private record Plain(Playfield field) implements FieldView {}

    private final String words;

    FieldKind(String words) {
        this.words = words;
    }

    /** Returns every kind for round 0. Later rounds save work: each has the board, and one of the others in turn. */
    static List<FieldKind> ofRound(int round) {
        return round == 0 ? ALL : List.of(BOARD, ALL.get(1 + round % (ALL.size() - 1)));
    }

    /** Returns a phrase such as "a y-up Grid". */
    public String words() {
        return words;
    }

    /** Returns a field of this kind with a board's size and cells. */
    public Playfield of(Board board) {
        int spare = spareRows(board);
        int rows = board.height() - spare;
        return switch (this) {
            case BOARD -> board;
            case Y_UP_GRID, Y_UP_SPARE_ROWS ->
                Playfield.yUp(board.width(), rows, board::isSolid).withSpareRows(spare);
            case Y_DOWN_GRID, Y_DOWN_SPARE_ROWS ->
                Playfield.yDown(board.width(), rows, (column, row) -> board.isSolid(column, rows - 1 - row))
                        .withSpareRows(spare);
            case PLAIN -> new Plain(board);
        };
    }

    /** Only empty rows can be spare. One kind takes them all and one the usual few, so that many counts are tried. */
    public int spareRows(Board board) {
        return switch (this) {
            case Y_UP_SPARE_ROWS -> board.height() - Math.max(Limits.MIN_SIZE, board.stackHeight());
            case Y_DOWN_SPARE_ROWS -> Math.min(USUAL_SPARE_ROWS, Y_UP_SPARE_ROWS.spareRows(board));
            default -> 0;
        };
    }
}
