package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The number that holds a page's piece and flags, and says whether a comment follows. */
record Action(@Nullable Piece piece, int flags, boolean hasComment) {
    /** Eight types, four orientations and five bits. */
    static final int CODES_PER_CELL = 8 * 4 * 32;

    private static final int TYPES = 8;
    private static final int COMMENT = 8;
    private static final int PAGE_FLAGS = Page.RISE | Page.MIRROR | Page.COLORIZE | Page.LOCK;
    private static final List<Orientation> ORIENTATIONS =
            List.of(Orientation.SOUTH, Orientation.EAST, Orientation.NORTH, Orientation.WEST);

    static Action decode(int number, int rows) {
        int cells = Field.WIDTH * (rows + 1);
        int colour = number % TYPES;
        Orientation orientation = ORIENTATIONS.get(number / TYPES % ORIENTATIONS.size());
        int rest = number / TYPES / ORIENTATIONS.size();
        int position = rest % cells;
        // The format stores "no lock".
        int bits = (rest / cells) ^ Page.LOCK;
        Piece piece = null;
        if (colour != 0) {
            Tetromino type = Tetromino.valueOf(Field.LETTERS.substring(colour, colour + 1));
            piece = Piece.of(type, orientation, position % Field.WIDTH, rows - 1 - position / Field.WIDTH)
                    .move(toCentre(type, orientation));
        }
        return new Action(piece, bits & PAGE_FLAGS, (bits & COMMENT) != 0);
    }

    int encode() {
        int bits = (flags ^ Page.LOCK) | (hasComment ? COMMENT : 0);
        int number = bits * Field.CELLS * ORIENTATIONS.size() * TYPES;
        if (piece == null) {
            return number;
        }
        Offset toCentre = toCentre(piece.type(), piece.orientation());
        int x = piece.x() - toCentre.dx();
        int y = piece.y() - toCentre.dy();
        if (x < 0 || x >= Field.WIDTH || y < -1 || y >= Field.ROWS) {
            throw new BadInputException("piece " + piece + " is outside the field; keep its cells within " + Field.WIDTH
                    + " columns and " + Field.ROWS + " rows");
        }
        int place = Field.index(x, y) * ORIENTATIONS.size() + ORIENTATIONS.indexOf(piece.orientation());
        return number + place * TYPES + Field.colourOf(piece.type());
    }

    /** For nine shapes the cell that the format stores is not the centre. */
    private static Offset toCentre(Tetromino type, Orientation orientation) {
        return switch (type.name() + orientation.name().charAt(0)) {
            case "ON", "IW", "SN", "ZN" -> new Offset(0, -1);
            case "OS", "IS", "ZW" -> new Offset(1, 0);
            case "OW" -> new Offset(1, -1);
            case "SE" -> new Offset(-1, 0);
            default -> Offset.ZERO;
        };
    }
}
