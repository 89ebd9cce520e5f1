package io.github.minokick.systems;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;

/**
 * The SRS of part 6 of Anmindofu's C# tutorial (Terasol blog, 2021), ported step for step with its nesting and its
 * names. As in the tutorial, {@code movey} counts downward. docs/strategies.md matches the two name for name.
 *
 * <p>Its I kicks are wrong, and those mistakes are its specification: do not mend them, and do not ship a game on it.
 */
final class IfChainSrs implements RotationSystem {
    /** No field reaches this far, and a kick from here could pass the limit on a piece's coordinates. */
    private static final int FAR_OUTSIDE = 9_872;

    /** The tutorial's {@code minoTurn}: the plain turn, and if that is obstructed, the super rotation. */
    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        if (turn == Turn.HALF || Math.max(Math.abs(piece.x()), Math.abs(piece.y())) > FAR_OUTSIDE) {
            return Rotation.blocked(piece);
        }
        Mino mino = new Mino(field, piece, piece.turnInBox(turn));
        if (mino.minoDuplicateCheck(0, 0)) {
            return mino.moved(0, 0, 0);
        }
        Orientation dirOld = piece.orientation();
        Orientation dir = dirOld.turn(turn);
        return piece.type() != Tetromino.I
                ? minoSuperRotation(mino, dirOld, dir)
                : minoSuperRotationOfI(mino, dirOld, dir);
    }

    /** Every piece but I. These four steps are exactly the kicks of SRS. */
    private static Rotation minoSuperRotation(Mino mino, Orientation dirOld, Orientation dir) {
        int movex = 0;
        int movey = 0;

        // 1. One column sideways.
        int step = 1;
        switch (dir) {
            case EAST -> movex = -1;
            case WEST -> movex = 1;
            case NORTH, SOUTH -> movex = dirOld == EAST ? 1 : -1;
        }
        if (!mino.minoDuplicateCheck(movey, movex)) {
            // 2. From there, one row up or down.
            step = 2;
            switch (dir) {
                case EAST, WEST -> movey = -1;
                case NORTH, SOUTH -> movey = 1;
            }
            if (!mino.minoDuplicateCheck(movey, movex)) {
                // 3. Back to the start, then two rows the other way.
                step = 3;
                movex = 0;
                switch (dir) {
                    case EAST, WEST -> movey = 2;
                    case NORTH, SOUTH -> movey = -2;
                }
                if (!mino.minoDuplicateCheck(movey, movex)) {
                    // 4. From there, one column sideways as in step 1.
                    step = 4;
                    switch (dir) {
                        case EAST -> movex = -1;
                        case WEST -> movex = 1;
                        case NORTH, SOUTH -> movex = dirOld == EAST ? 1 : -1;
                    }
                    if (!mino.minoDuplicateCheck(movey, movex)) {
                        return mino.unturned();
                    }
                }
            }
        }
        return mino.moved(step, movey, movex);
    }

    /**
     * The I piece: the {@code else} half of the tutorial's {@code minoSuperRotation}. Steps 3 and 4 double as SRS does
     * only for an I that ends upright; for one that ends flat, SRS doubles the other step.
     */
    private static Rotation minoSuperRotationOfI(Mino mino, Orientation dirOld, Orientation dir) {
        int movex = 0;
        int movey = 0;

        // 1. Sideways. An I that ends upright slides one column, where SRS may slide it two, and to the same side
        // whichever way it came. For one that ends north, left and right are the reverse of SRS's.
        int step = 1;
        switch (dir) {
            case EAST -> movex = 1;
            case WEST -> movex = -1;
            case NORTH, SOUTH -> {
                movex = dirOld == EAST ? -1 : 1;
                if (dir == NORTH) {
                    movex *= 2;
                }
            }
        }
        int pt1x = movex;
        if (!mino.minoDuplicateCheck(movey, movex)) {
            // 2. Sideways the other way.
            step = 2;
            switch (dir) {
                case EAST -> movex = -1;
                case WEST -> movex = 1;
                case NORTH, SOUTH -> {
                    movex = dirOld == EAST ? 1 : -1;
                    if (dir == SOUTH) {
                        movex *= 2;
                    }
                }
            }
            int pt2x = movex;
            if (!mino.minoDuplicateCheck(movey, movex)) {
                // 3. Up or down from the place of step 1 or 2; twice as far after a left turn.
                step = 3;
                switch (dir) {
                    case EAST -> {
                        movex = pt1x;
                        movey = 1;
                    }
                    case WEST -> {
                        movex = pt1x;
                        movey = -1;
                    }
                    case NORTH, SOUTH -> {
                        movex = dirOld == EAST ? pt1x : pt2x;
                        movey = dirOld == EAST ? -1 : 1;
                    }
                }
                if (dir == dirOld.turn(Turn.COUNTERCLOCKWISE)) {
                    movey *= 2;
                }
                if (!mino.minoDuplicateCheck(movey, movex)) {
                    // 4. The other way from the other place; twice as far after a right turn.
                    step = 4;
                    switch (dir) {
                        case EAST -> {
                            movex = pt2x;
                            movey = -1;
                        }
                        case WEST -> {
                            movex = pt2x;
                            movey = 1;
                        }
                        case NORTH, SOUTH -> {
                            movex = dirOld == EAST ? pt2x : pt1x;
                            movey = dirOld == EAST ? 1 : -1;
                        }
                    }
                    if (dir == dirOld.turn(Turn.CLOCKWISE)) {
                        movey *= 2;
                    }
                    if (!mino.minoDuplicateCheck(movey, movex)) {
                        return mino.unturned();
                    }
                }
            }
        }
        return mino.moved(step, movey, movex);
    }

    /** What the tutorial keeps in the fields of its game. Its y points down and the library's up; they meet here. */
    private record Mino(Playfield field, Piece start, Piece turned) {
        /** Despite its name, tells whether the turned piece overlaps nothing when it is moved this far. */
        boolean minoDuplicateCheck(int srsy, int srsx) {
            return field.fits(turned.move(srsx, -srsy));
        }

        /** The tutorial scores no spins. The mark on T's last step lets spin rules treat this system like SRS. */
        Rotation moved(int step, int movey, int movex) {
            Offset kick = new Offset(movex, -movey);
            Rotation rotation = Rotation.of(start, turned.move(kick)).withKick(step, kick);
            return step == 4 && start.type() == Tetromino.T ? rotation.withSpinUpgrade() : rotation;
        }

        Rotation unturned() {
            return Rotation.blocked(start);
        }
    }

    @Override
    public Declaration declaration() {
        return IfChainTests.DECLARATION;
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
