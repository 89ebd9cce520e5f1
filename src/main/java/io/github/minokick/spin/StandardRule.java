package io.github.minokick.spin;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.SnugSpinRule;

/**
 * The three-corner rule for T, with a verdict for pieces that cannot move.
 *
 * @param immobileT what an immobile T gets when its corners give it nothing
 * @param immobileOther what any other immobile piece gets
 */
record StandardRule(String name, Spin immobileT, Spin immobileOther, Upgrades upgrades)
        implements SpinRule, SnugSpinRule {
    /** The two readings of which marked kicks make a mini a full spin. */
    enum Upgrades {
        ALL_MARKED,
        DOWNWARD_ONLY
    }

    @Override
    public Spin judge(Playfield field, Rotation rotation) {
        Piece piece = rotation.piece();
        if (!rotation.turned() || field.fits(piece.move(0, -1))) {
            return Spin.NONE;
        }
        Spin byCorners = countsCorners(piece.type()) ? cornerVerdict(field, rotation) : Spin.NONE;
        if (byCorners == Spin.NONE && countsImmobility(piece.type()) && isImmobile(field, piece)) {
            return whenImmobile(piece.type());
        }
        return byCorners;
    }

    private Spin cornerVerdict(Playfield field, Rotation rotation) {
        Piece piece = rotation.piece();
        int solid = 0;
        int solidInFront = 0;
        for (int dx = -1; dx <= 1; dx += 2) {
            for (int dy = -1; dy <= 1; dy += 2) {
                if (field.isSolid(piece.x() + dx, piece.y() + dy)) {
                    solid++;
                    solidInFront += isInFront(piece.orientation(), dx, dy) ? 1 : 0;
                }
            }
        }
        if (solid < 3) {
            return Spin.NONE;
        }
        return solidInFront == 2 || isUpgraded(rotation) ? Spin.FULL : Spin.MINI;
    }

    private static boolean isInFront(Orientation facing, int dx, int dy) {
        return switch (facing) {
            case NORTH -> dy == 1;
            case EAST -> dx == 1;
            case SOUTH -> dy == -1;
            case WEST -> dx == -1;
        };
    }

    private boolean isUpgraded(Rotation rotation) {
        return rotation.upgradesSpin()
                && (upgrades == Upgrades.ALL_MARKED
                        || rotation.kick().orElse(Offset.ZERO).dy() < 0);
    }

    /** The piece is already known to be unable to fall. */
    private static boolean isImmobile(Playfield field, Piece piece) {
        return !field.fits(piece.move(0, 1)) && !field.fits(piece.move(-1, 0)) && !field.fits(piece.move(1, 0));
    }

    private Spin whenImmobile(Tetromino type) {
        return type == Tetromino.T ? immobileT : immobileOther;
    }

    @Override
    public boolean countsCorners(Tetromino type) {
        return type == Tetromino.T;
    }

    @Override
    public boolean countsImmobility(Tetromino type) {
        return whenImmobile(type) != Spin.NONE;
    }

    StandardRule narrow() {
        return new StandardRule(name + "-narrow", immobileT, immobileOther, Upgrades.DOWNWARD_ONLY);
    }

    @Override
    public String toString() {
        return name;
    }
}
