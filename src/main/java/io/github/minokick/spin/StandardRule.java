package io.github.minokick.spin;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.Criterion.Needs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A built-in rule. A resting piece gets the verdict of the first criterion for its type that it meets. */
record StandardRule(String name, List<Criterion> forT, List<Criterion> forOthers) implements SpinRule {
    @Override
    public Spin judge(Playfield field, Rotation rotation) {
        Piece piece = rotation.piece();
        if (!rotation.turned() || field.fits(piece.move(0, -1))) {
            return Spin.NONE;
        }
        for (Criterion criterion : criteria(piece.type())) {
            Spin spin = criterion.judge(field, rotation);
            if (spin != Spin.NONE) {
                return spin;
            }
        }
        return Spin.NONE;
    }

    @Override
    public boolean spinsAnywhere(Tetromino type) {
        return spinsBy(Needs.NOTHING, type);
    }

    @Override
    public boolean spinsIfImmobile(Tetromino type) {
        return spinsBy(Needs.IMMOBILITY, type);
    }

    @Override
    public List<Offset> corners(Tetromino type, Orientation orientation) {
        return spinsBy(Needs.THREE_CORNERS, type) ? Corners.of(type, orientation) : List.of();
    }

    @Override
    public boolean judgesByCorners() {
        return true;
    }

    private boolean spinsBy(Needs needs, Tetromino type) {
        for (Criterion criterion : criteria(type)) {
            if (criterion.needs == needs) {
                return true;
            }
        }
        return false;
    }

    private List<Criterion> criteria(Tetromino type) {
        return type == Tetromino.T ? forT : forOthers;
    }

    /** Returns the form of this rule in which only a downward kick upgrades a T-spin. */
    StandardRule narrow() {
        List<Criterion> narrowed = new ArrayList<>(forT);
        Collections.replaceAll(narrowed, Criterion.T_CORNERS, Criterion.T_CORNERS_NARROW);
        return new StandardRule(name + "-narrow", List.copyOf(narrowed), forOthers);
    }

    @Override
    public String toString() {
        return name;
    }
}
