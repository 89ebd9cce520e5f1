package io.github.minokick.spin;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.internal.model.Corners;

/** One way for a turn to earn a spin, once the piece cannot fall. A {@link SpinDeclaration} is made of these. */
public enum Criterion {
    /** Three corners of a T: full if both in front are solid or the kick upgrades it, otherwise mini. */
    T_CORNERS,
    /** The same, but only a downward kick upgrades. */
    T_CORNERS_NARROW,
    /** A mini for three solid corners. I and O have none. */
    CORNERS_MINI,
    /** A full spin for three solid corners. I and O have none. */
    CORNERS_FULL,
    /** A mini for a piece that cannot move one cell in any direction. */
    IMMOBILE_MINI,
    /** A full spin for a piece that cannot move one cell in any direction. */
    IMMOBILE_FULL,
    /** A full spin wherever the piece rests. */
    RESTING_FULL;

    /** Judges a successful turn whose piece cannot fall. */
    Spin judge(Playfield field, Rotation rotation) {
        Piece piece = rotation.piece();
        if (!isMet(field, piece)) {
            return Spin.NONE;
        }
        return switch (this) {
            case T_CORNERS, T_CORNERS_NARROW ->
                isUpgraded(rotation) || Corners.bothInFrontAreSolid(field, piece) ? Spin.FULL : Spin.MINI;
            case CORNERS_MINI, IMMOBILE_MINI -> Spin.MINI;
            case CORNERS_FULL, IMMOBILE_FULL, RESTING_FULL -> Spin.FULL;
        };
    }

    private boolean isMet(Playfield field, Piece piece) {
        return switch (this) {
            case T_CORNERS, T_CORNERS_NARROW, CORNERS_MINI, CORNERS_FULL -> Corners.threeAreSolid(field, piece);
            case IMMOBILE_MINI, IMMOBILE_FULL ->
                !field.fits(piece.move(0, 1)) && !field.fits(piece.move(-1, 0)) && !field.fits(piece.move(1, 0));
            case RESTING_FULL -> true;
        };
    }

    private boolean isUpgraded(Rotation rotation) {
        return rotation.upgradesSpin()
                && (this == T_CORNERS || rotation.kick().orElse(Offset.ZERO).dy() < 0);
    }
}
