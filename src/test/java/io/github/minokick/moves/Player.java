package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import java.util.Optional;

/** A piece in play, moved by keys as a game would move it, through the public API alone. */
record Player(Rules rules, RotationSystem system, Piece piece, Spin spin, boolean locked) {
    record Rules(Board board, DropRule drop, SpinRule spins) {}

    static Player start(Rules rules, RotationSystem system, Piece start) {
        return new Player(rules, system, start, Spin.NONE, false).falling();
    }

    boolean isResting() {
        return rules.board().drop(piece).equals(piece);
    }

    /** Returns nothing for a key that the drop rule does not allow. */
    Optional<Player> press(Key key) {
        if (locked || (key == Key.DOWN && rules.drop() != DropRule.SOFT)) {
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
                    case CLOCKWISE, COUNTERCLOCKWISE, HALF -> turned(key);
                });
    }

    private Player step(int dx, int dy) {
        Piece moved = piece.move(dx, dy);
        return rules.board().fits(moved) ? new Player(rules, system, moved, Spin.NONE, false).falling() : this;
    }

    private Player slide(int dx, int dy) {
        Player next = step(dx, dy);
        return next == this ? this : next.slide(dx, dy);
    }

    private Player dropped() {
        Player landed = slide(0, -1);
        return new Player(rules, system, landed.piece, landed.spin, rules.drop() == DropRule.HARD);
    }

    private Player turned(Key key) {
        Rotation rotation = system.rotate(rules.board(), piece, key.turn().orElseThrow());
        Spin earned = rotation.turned() ? rules.spins().judge(rules.board(), rotation) : spin;
        return new Player(rules, system.after(rotation), rotation.piece(), earned, false).falling();
    }

    private Player falling() {
        return rules.drop() == DropRule.INSTANT_GRAVITY && !isResting()
                ? new Player(rules, system, rules.board().drop(piece), Spin.NONE, false)
                : this;
    }
}
