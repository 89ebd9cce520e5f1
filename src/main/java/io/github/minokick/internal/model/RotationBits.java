package io.github.minokick.internal.model;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import org.jspecify.annotations.Nullable;

/**
 * What a turn did to its piece, in one long. A strategy works out an outcome and wraps it in a {@link PackedRotation}
 * at a single {@code new}, which is what lets the JIT compiler remove the allocation.
 *
 * <pre>
 * bits  0-15 dx of the centre    32-39 kick dx    48-56 test + 1, or 0 if unknown    59 turned
 *      16-31 dy of the centre    40-47 kick dy                                       60 upgrades a spin
 *      57-58 quarter turns asked for, less those made; 0 unless the system has pieces of two states
 *      61-63 change of the shape number, from -3 to 3
 * </pre>
 */
public final class RotationBits {
    /** Moves nothing, so a blocked turn's piece is worked out like any other. */
    public static final long BLOCKED = 0;

    private static final int KICK_SHIFT = 32;
    private static final int TEST_SHIFT = 48;
    private static final int SHORTFALL_SHIFT = 57;
    private static final long KICK_AND_TEST = (1L << SHORTFALL_SHIFT) - (1L << KICK_SHIFT);
    private static final long TURNED = 1L << 59;
    private static final long UPGRADE = 1L << 60;
    private static final int SHAPE_SHIFT = 61;

    private RotationBits() {}

    public static long between(Piece start, Piece end) {
        long shapeChange = PieceAccess.shapeOf(end) - (long) PieceAccess.shapeOf(start);
        long dx = (end.x() - start.x()) & 0xFFFFL;
        long dy = (end.y() - start.y()) & 0xFFFFL;
        return TURNED | (shapeChange << SHAPE_SHIFT) | (dy << 16) | dx;
    }

    public static long withKick(long outcome, int test, int kickDx, int kickDy) {
        long kick = (kickDx & 0xFFL) | ((kickDy & 0xFFL) << 8);
        return (outcome & ~KICK_AND_TEST) | (kick << KICK_SHIFT) | ((test + 1L) << TEST_SHIFT);
    }

    public static long withUpgrade(long outcome) {
        return outcome | UPGRADE;
    }

    /** Records the turn that was asked for. That sets no bit if it is the turn that was made. */
    public static long withTurn(long outcome, Turn turn) {
        long shortfall = (Orientation.NORTH.turn(turn).ordinal() - quarters(outcome)) & 3L;
        return (outcome & ~(3L << SHORTFALL_SHIFT)) | (shortfall << SHORTFALL_SHIFT);
    }

    /** Returns the turn that was asked for, which is the one made unless {@link #withTurn} said otherwise. */
    public static @Nullable Turn turn(long outcome) {
        return switch ((quarters(outcome) + (int) (outcome >>> SHORTFALL_SHIFT)) & 3) {
            case 1 -> Turn.CLOCKWISE;
            case 2 -> Turn.HALF;
            case 3 -> Turn.COUNTERCLOCKWISE;
            default -> null;
        };
    }

    public static boolean turned(long outcome) {
        return (outcome & TURNED) != 0;
    }

    public static boolean upgrades(long outcome) {
        return (outcome & UPGRADE) != 0;
    }

    public static int dx(long outcome) {
        return (short) outcome;
    }

    public static int dy(long outcome) {
        return (int) outcome >> 16;
    }

    /** Returns the piece that an outcome makes of its start. It must be within the limits, as one that fits is. */
    public static Piece end(Piece start, long outcome) {
        int shape = PieceAccess.shapeOf(start) + (int) (outcome >> SHAPE_SHIFT);
        return PieceAccess.unchecked(shape, start.x() + dx(outcome), start.y() + dy(outcome));
    }

    public static int quarters(long outcome) {
        return (int) (outcome >> SHAPE_SHIFT) & 3;
    }

    /** Returns the winning test, or -1 if there is none or it is unknown. */
    public static int test(long outcome) {
        return ((int) (outcome >>> TEST_SHIFT) & 0x1FF) - 1;
    }

    public static Offset kick(long outcome) {
        return new Offset((byte) (outcome >>> KICK_SHIFT), (byte) (outcome >>> (KICK_SHIFT + 8)));
    }
}
