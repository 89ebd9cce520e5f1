package io.github.minokick.moves;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Piece;
import io.github.minokick.spin.Spin;
import java.util.List;

/**
 * A way to a placement. After the keys of a {@link MoveGenerator#path path} the piece is at rest, ready to lock. Those
 * of a {@link MoveGenerator#finesse finesse} path are followed by a hard drop.
 *
 * @param piece exactly where the piece locks; an I, S, Z or O may face another way than in its
 *     {@link Placement}, on the same cells
 * @param spin the spin that the keys earn; if there is one, the last key is a turn
 * @param keys the keys in order, which may be none
 */
public record KeyPath(Piece piece, Spin spin, List<Key> keys) {
    /** Copies the keys, and checks that no part is null. */
    public KeyPath {
        requireNonNull(piece, "piece");
        requireNonNull(spin, "spin");
        keys = List.copyOf(keys);
    }
}
