package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import java.util.Optional;

/** A piece in play, moved by keys as a game would move it: through the public API alone, and never forgetting. */
record Player(Rules rules, RotationSystem system, Piece piece, Spin spin, boolean locked) {
    /** A class, so that players compare and hash it by identity. */
    static final class Rules {
        final Board board;
        final DropRule drop;
        final SpinRule spins;

        Rules(Board board, DropRule drop, SpinRule spins) {
            this.board = board;
            this.drop = drop;
            this.spins = spins;
        }
    }

    static Player start(Rules rules, RotationSystem system, Piece start) {
        return new Player(rules, system, start, Spin.NONE, false).falling();
    }

    boolean isResting() {
        return !rules.board.fits(piece.move(0, -1));
    }

    /** Returns nothing for a key that the drop rule does not allow. */
    Optional<Player> press(Key key) {
        if (locked || (key == Key.DOWN && rules.drop != DropRule.SOFT)) {
            return Optional.empty();
        }
        return Optional.of(
                switch (key) {
                    case LEFT -> step(-1, 0);
                    case RIGHT -> step(1, 0);
                    case DOWN -> step(0, -1);
                    case LEFT_TO_WALL -> slide(-1, 0);
                    case RIGHT_TO_WALL -> slide(1, 0);
                    case DROP -> dropped();
                    case CLOCKWISE, COUNTERCLOCKWISE, HALF -> turned(key.turn().orElseThrow());
                });
    }

    private Player step(int dx, int dy) {
        Piece moved = piece.move(dx, dy);
        return rules.board.fits(moved) ? new Player(rules, system, moved, Spin.NONE, false).falling() : this;
    }

    private Player slide(int dx, int dy) {
        Player next = step(dx, dy);
        return next == this ? this : next.slide(dx, dy);
    }

    Player dropped() {
        Player landed = slide(0, -1);
        return new Player(rules, system, landed.piece, landed.spin, rules.drop == DropRule.HARD);
    }

    private Player turned(Turn turn) {
        if (!system.turns().contains(turn)) {
            return this;
        }
        Rotation rotation = system.rotate(rules.board, piece, turn);
        Player next = new Player(rules, system.after(rotation), rotation.piece(), spin, false);
        Spin earned = next.isResting() && rules.spins != null ? rules.spins.judge(rules.board, rotation) : Spin.NONE;
        return rotation.turned() ? new Player(rules, next.system, next.piece, earned, false).falling() : next;
    }

    private Player falling() {
        return rules.drop == DropRule.INSTANT_GRAVITY && !isResting()
                ? new Player(rules, system, rules.board.drop(piece), Spin.NONE, false)
                : this;
    }
}
