package io.github.minokick.moves;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.spin.SpinRule;

/** Finds the resting {@linkplain Lanes positions} at which a rule's promises leave a spin possible. */
final class SpinSpots {
    private static final int CORNERS_FOR_A_SPIN = 3;

    private SpinSpots() {}

    /** The set ends with the top of the stack. */
    static long[] of(SpinRule rule, Playfield field, FitMap fits) {
        long[] spots = new long[fits.restingWords()];
        boolean anywhere = rule.spinsAnywhere(fits.type);
        boolean ifImmobile = rule.spinsIfImmobile(fits.type);
        for (int word = 0; word < spots.length; word++) {
            long open = fits.word(word);
            long resting = fits.resting(word);
            int up = word + fits.lanes.words(1);
            long above = up < fits.words() ? fits.word(up) : 0;
            spots[word] = anywhere ? resting : ifImmobile ? resting & ~(open << 1 | open >>> 1 | above) : 0;
            for (long left = resting & ~spots[word]; left != 0; left &= left - 1) {
                if (isCornered(rule, field, fits.piece(word << 6 | Long.numberOfTrailingZeros(left)))) {
                    spots[word] |= Long.lowestOneBit(left);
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
