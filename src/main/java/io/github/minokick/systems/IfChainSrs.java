package io.github.minokick.systems;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;
import static io.github.minokick.Orientation.WEST;

import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedRotation;
import io.github.minokick.internal.model.RotationBits;

/**
 * The SRS of part 6 of Anmindofu's C# tutorial (Terasol blog, 2021): decide a shift, test it, fall through.
 *
 * <p>Its I kicks are wrong, and those mistakes are its specification: do not mend them, and do not ship a game on it.
 */
final class IfChainSrs implements RotationSystem {
    private static final int LEFT = -1;
    private static final int RIGHT = 1;
    private static final int UP = 1;
    private static final int DOWN = -1;

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        return new PackedRotation(piece, decide(field, piece, turn));
    }

    private static long decide(Playfield field, Piece start, Turn turn) {
        if (turn == Turn.HALF || Limits.isOutOfReach(start.x(), start.y())) {
            return RotationBits.BLOCKED;
        }
        Piece turned = start.turnInBox(turn);
        if (field.fits(turned)) {
            return step(0, start, turned, 0, 0);
        }
        return start.type() == Tetromino.I ? kickI(field, start, turned, turn) : kickOthers(field, start, turned);
    }

    private static long kickOthers(Playfield field, Piece start, Piece turned) {
        Orientation to = turned.orientation();
        boolean endsUpright = to == EAST || to == WEST;

        int sideways;
        if (to == EAST) {
            sideways = LEFT;
        } else if (to == WEST) {
            sideways = RIGHT;
        } else {
            sideways = start.orientation() == EAST ? RIGHT : LEFT;
        }
        if (field.fits(turned.move(sideways, 0))) {
            return step(1, start, turned, sideways, 0);
        }

        int oneRow = endsUpright ? UP : DOWN;
        if (field.fits(turned.move(sideways, oneRow))) {
            return step(2, start, turned, sideways, oneRow);
        }

        int twoRows = endsUpright ? 2 * DOWN : 2 * UP;
        if (field.fits(turned.move(0, twoRows))) {
            return step(3, start, turned, 0, twoRows);
        }

        if (field.fits(turned.move(sideways, twoRows))) {
            long last = step(4, start, turned, sideways, twoRows);
            return start.type() == Tetromino.T ? RotationBits.withUpgrade(last) : last;
        }
        return RotationBits.BLOCKED;
    }

    private static long kickI(Playfield field, Piece start, Piece turned, Turn turn) {
        Orientation from = start.orientation();
        Orientation to = turned.orientation();

        // SRS slides an upright I to the side of its box, one column or two. The tutorial always slides one.
        int first;
        if (to == EAST) {
            first = RIGHT;
        } else if (to == WEST) {
            first = LEFT;
        } else {
            first = (from == EAST ? LEFT : RIGHT) * (to == NORTH ? 2 : 1);
        }
        if (field.fits(turned.move(first, 0))) {
            return step(1, start, turned, first, 0);
        }

        int second;
        if (to == EAST) {
            second = LEFT;
        } else if (to == WEST) {
            second = RIGHT;
        } else {
            second = (from == EAST ? RIGHT : LEFT) * (to == SOUTH ? 2 : 1);
        }
        if (field.fits(turned.move(second, 0))) {
            return step(2, start, turned, second, 0);
        }

        int dx;
        int dy = turn == Turn.COUNTERCLOCKWISE ? 2 : 1;
        if (to == EAST) {
            dx = first;
            dy *= DOWN;
        } else if (to == WEST || from == EAST) {
            dx = first;
            dy *= UP;
        } else {
            dx = second;
            dy *= DOWN;
        }
        if (field.fits(turned.move(dx, dy))) {
            return step(3, start, turned, dx, dy);
        }

        dy = turn == Turn.CLOCKWISE ? 2 : 1;
        if (to == EAST) {
            dx = second;
            dy *= UP;
        } else if (to == WEST || from == EAST) {
            dx = second;
            dy *= DOWN;
        } else {
            dx = first;
            dy *= UP;
        }
        if (field.fits(turned.move(dx, dy))) {
            return step(4, start, turned, dx, dy);
        }
        return RotationBits.BLOCKED;
    }

    private static long step(int number, Piece start, Piece turned, int dx, int dy) {
        return RotationBits.withKick(RotationBits.between(start, turned.move(dx, dy)), number, dx, dy);
    }

    @Override
    public String name() {
        return "srs-if-chain";
    }

    @Override
    public String toString() {
        return name();
    }
}
