package io.github.minokick.internal.search;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PieceAccess;
import io.github.minokick.internal.model.Shapes;
import java.util.Arrays;

/** Asks a user's own playfield for the set of a {@link FitMap}. It has the last word, even above its height. */
final class AskedFits {
    /** How far a piece is followed above an open top, or above a start that is higher still. */
    private static final int HEADROOM = 64;

    private static final Orientation[] ORIENTATIONS = Orientation.values();

    private AskedFits() {}

    static long[] of(Playfield field, Piece start) {
        int width = field.width();
        int height = field.height();
        Limits.checkSize(width, height);
        int top = start.minY() >= height && fitsAboveTop(field, start) ? start.minY() + 1 : height;
        Lanes lanes = Lanes.of(width);
        long[] fits = new long[lanes.words(top + HEADROOM)];
        for (int y = 0; y < top + HEADROOM; y++) {
            boolean any = false;
            for (Orientation orientation : ORIENTATIONS) {
                int shape = Shapes.of(start.type(), orientation);
                boolean sticksOut = y + Shapes.height(shape) > height;
                for (int x = 0; x < width; x++) {
                    Piece piece = PieceAccess.unchecked(shape, x - Shapes.minX(shape), y - Shapes.minY(shape));
                    if (sticksOut ? fitsAboveTop(field, piece) : field.fits(piece)) {
                        int position = lanes.position(x, y, orientation.ordinal());
                        fits[position >>> 6] |= 1L << position;
                        any = true;
                    }
                }
            }
            if (y >= top && !any) {
                return Arrays.copyOf(fits, lanes.words(y));
            }
        }
        return fits;
    }

    /** A game whose pieces never come near the end of its array may not guard that end. */
    private static boolean fitsAboveTop(Playfield field, Piece piece) {
        try {
            return field.fits(piece);
        } catch (IndexOutOfBoundsException e) {
            return false;
        }
    }
}
