package io.github.minokick.spin;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;

/** One way for a turn to earn a spin. The built-in rules are made of these. */
enum Criterion {
    /** Three corners of a T: full if both in front are solid or the kick upgrades it, otherwise mini. */
    T_CORNERS(Needs.THREE_CORNERS),
    /** The same, but only a downward kick upgrades. */
    T_CORNERS_NARROW(Needs.THREE_CORNERS),
    CORNERS_MINI(Needs.THREE_CORNERS),
    CORNERS_FULL(Needs.THREE_CORNERS),
    IMMOBILE_MINI(Needs.IMMOBILITY),
    IMMOBILE_FULL(Needs.IMMOBILITY),
    RESTING_FULL(Needs.NOTHING);

    /** What the place must have, besides something to rest on. */
    enum Needs {
        THREE_CORNERS,
        IMMOBILITY,
        NOTHING
    }

    final Needs needs;

    Criterion(Needs needs) {
        this.needs = needs;
    }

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
        return switch (needs) {
            case THREE_CORNERS -> Corners.threeAreSolid(field, piece);
            case IMMOBILITY ->
                !field.fits(piece.move(0, 1)) && !field.fits(piece.move(-1, 0)) && !field.fits(piece.move(1, 0));
            case NOTHING -> true;
        };
    }

    private boolean isUpgraded(Rotation rotation) {
        return rotation.upgradesSpin()
                && (this == T_CORNERS || rotation.kick().orElse(Offset.ZERO).dy() < 0);
    }
}
