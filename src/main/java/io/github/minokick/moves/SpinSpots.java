package io.github.minokick.moves;

import static io.github.minokick.moves.FitMap.ROWS_PER_Y;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.spin.SpinRule;

/** Finds the resting {@linkplain FitMap positions} at which a rule's promises leave a spin possible. */
final class SpinSpots {
    private static final int CORNERS_FOR_A_SPIN = 3;

    private SpinSpots() {}

    /** The set ends with the top of the stack. */
    static long[] of(SpinRule rule, Playfield field, FitMap fits) {
        long[] spots = new long[fits.restingRows()];
        boolean anywhere = rule.spinsAnywhere(fits.type);
        boolean ifImmobile = rule.spinsIfImmobile(fits.type);
        for (int row = 0; row < spots.length; row++) {
            long open = fits.row(row);
            long resting = fits.resting(row);
            long above = row + ROWS_PER_Y < fits.rows() ? fits.row(row + ROWS_PER_Y) : 0;
            spots[row] = anywhere ? resting : ifImmobile ? resting & ~(open << 1 | open >>> 1 | above) : 0;
            for (long left = resting & ~spots[row]; left != 0; left &= left - 1) {
                if (isCornered(rule, field, fits.piece(row << 6 | Long.numberOfTrailingZeros(left)))) {
                    spots[row] |= Long.lowestOneBit(left);
                }
            }
        }
        return spots;
    }

    private static boolean isCornered(SpinRule rule, Playfield field, Piece piece) {
        int solid = 0;
        for (Offset corner : rule.corners(piece.type(), piece.orientation())) {
            solid += field.isSolid(piece.x() + corner.dx(), piece.y() + corner.dy()) ? 1 : 0;
        }
        return solid >= CORNERS_FOR_A_SPIN;
    }
}
