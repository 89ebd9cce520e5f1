package io.github.minokick.spin;

import io.github.minokick.BadInputException;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import java.util.List;

/**
 * What a {@link SpinRule} promises a move generator about its verdicts. A turn after which the piece cannot fall gets
 * the verdict of the first criterion for its type that it meets.
 *
 * @param forT the criteria for T, in order
 * @param forOthers those for the other six types
 * @param isExact if true the rule gives just these verdicts, and a search need not ask it. If false it finds no spin
 *     where these criteria find none, and is asked about the rest
 */
public record SpinDeclaration(List<Criterion> forT, List<Criterion> forOthers, boolean isExact) {
    /** Promises nothing, so the rule is asked about every turn into every placement. */
    public static final SpinDeclaration NOTHING =
            new SpinDeclaration(List.of(Criterion.RESTING_FULL), List.of(Criterion.RESTING_FULL), false);

    /**
     * Copies the lists.
     *
     * @throws BadInputException if a criterion that is only for T is among those for the other types
     */
    public SpinDeclaration {
        forT = List.copyOf(forT);
        forOthers = List.copyOf(forOthers);
        if (forOthers.contains(Criterion.T_CORNERS) || forOthers.contains(Criterion.T_CORNERS_NARROW)) {
            throw new BadInputException("the criteria for the other types are " + forOthers
                    + ", but only a T has front corners; use CORNERS_MINI or CORNERS_FULL");
        }
    }

    /** Returns the promise of a rule that finds spins only in these places, but has verdicts of its own there. */
    public SpinDeclaration placesOnly() {
        return new SpinDeclaration(forT, forOthers, false);
    }

    /** Returns the verdict of these criteria, as {@link SpinRule#judge} does. */
    public Spin judge(Playfield field, Rotation rotation) {
        Piece piece = rotation.piece();
        if (!rotation.turned() || field.fits(piece.move(0, -1))) {
            return Spin.NONE;
        }
        for (Criterion criterion : piece.type() == Tetromino.T ? forT : forOthers) {
            Spin spin = criterion.judge(field, rotation);
            if (spin != Spin.NONE) {
                return spin;
            }
        }
        return Spin.NONE;
    }
}
