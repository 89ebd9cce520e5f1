package io.github.minokick.internal.search;

import io.github.minokick.internal.model.TurnMoves.Move;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;

/** Where keys take a {@linkplain Lanes position}. A key that is blocked leaves it as it is. */
final class KeyMoves {
    private final FitMap fits;
    private final boolean fallsAtOnce;

    KeyMoves(FitMap fits, DropRule dropRule) {
        this.fits = fits;
        this.fallsAtOnce = dropRule == DropRule.INSTANT_GRAVITY;
    }

    int move(int position, Key key) {
        return switch (key) {
            case LEFT -> shift(position, -1);
            case RIGHT -> shift(position, 1);
            case LEFT_TO_WALL -> shiftToWall(position, -1);
            case RIGHT_TO_WALL -> shiftToWall(position, 1);
            case DOWN -> fits.lowered(position);
            default -> fits.landing(position);
        };
    }

    int shift(int position, int dx) {
        return afterGravity(position + dx * Math.min(fits.room(position, dx), 1));
    }

    int shiftToWall(int position, int dx) {
        if (!fallsAtOnce) {
            return position + dx * fits.room(position, dx);
        }
        int current = position;
        for (int next = shift(current, dx); next != current; next = shift(next, dx)) {
            current = next;
        }
        return current;
    }

    /** Turns the piece by a table's tests. The map must hold every position that fits. */
    int firstThatFits(int position, Move[] tests) {
        Lanes lanes = fits.lanes;
        for (Move test : tests) {
            int end = fits.positionAt(lanes.x(position) + test.dx(), lanes.y(position) + test.dy(), test.to());
            if (end != FitMap.NOWHERE) {
                return afterGravity(end);
            }
        }
        return position;
    }

    int afterGravity(int position) {
        return fallsAtOnce ? fits.landing(position) : position;
    }
}
