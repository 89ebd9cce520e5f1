package io.github.minokick.internal.search;

import io.github.minokick.Playfield;
import io.github.minokick.internal.kernel.SpinJudge;
import io.github.minokick.internal.model.Corners;

/** Finds the resting {@linkplain Lanes positions} at which a rule's promises leave a spin possible. */
final class SpinSpots {
    private SpinSpots() {}

    /** The set ends with the top of the stack. */
    static long[] of(SpinJudge rule, Playfield field, FitMap fits) {
        long[] spots = new long[fits.restingWords()];
        boolean anywhere = rule.anywhere();
        boolean ifImmobile = rule.ifImmobile();
        for (int word = 0; word < spots.length; word++) {
            long open = fits.word(word);
            long resting = fits.resting(word);
            int up = word + fits.lanes.words(1);
            long above = up < fits.words() ? fits.word(up) : 0;
            spots[word] = anywhere ? resting : ifImmobile ? resting & ~(open << 1 | open >>> 1 | above) : 0;
            for (long left = rule.ifCornered() ? resting & ~spots[word] : 0; left != 0; left &= left - 1) {
                if (Corners.threeAreSolid(field, fits.piece(word << 6 | Long.numberOfTrailingZeros(left)))) {
                    spots[word] |= Long.lowestOneBit(left);
                }
            }
        }
        return spots;
    }
}
