package io.github.minokick.compare;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.systems.Transition;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A system's fixed list of tests for one transition.
 *
 * @param base how the centre moves in the unkicked turn
 * @param inferred whether it was worked out from answers alone, which hide a test that can never win
 */
record Kicks(Transition transition, Offset base, List<Offset> list, boolean inferred) {
    Kicks {
        list = List.copyOf(list);
    }

    /** Returns the list whose tests put a piece at these positions. */
    static Kicks of(Transition transition, Piece start, Piece unkicked, List<Piece> positions, boolean inferred) {
        List<Offset> list =
                positions.stream().map(piece -> between(unkicked, piece)).toList();
        return new Kicks(transition, between(start, unkicked), list, inferred);
    }

    static Offset between(Piece from, Piece to) {
        return new Offset(to.x() - from.x(), to.y() - from.y());
    }

    Kicks withList(List<Offset> other) {
        return new Kicks(transition, base, other, inferred);
    }

    /** Returns the same tests, measured from another unkicked turn. */
    Kicks withBase(Offset other) {
        return new Kicks(
                transition, other, list.stream().map(base.minus(other)::plus).toList(), inferred);
    }

    Piece position(Piece start, Offset kick) {
        return Piece.of(start.type(), transition.to(), start.x(), start.y()).move(base.plus(kick));
    }

    Rotation rotate(Playfield field, Piece start) {
        for (Offset kick : list) {
            if (field.fits(position(start, kick))) {
                return Rotation.of(start, position(start, kick));
            }
        }
        return Rotation.blocked(start);
    }

    /** Returns the kick that wins when there is room for only the start and two kicks. */
    Optional<Offset> winner(Offset first, Offset second) {
        Piece start = origin();
        Set<Cell> room = new HashSet<>(start.cells());
        room.addAll(position(start, first).cells());
        room.addAll(position(start, second).cells());
        return list.stream()
                .filter(kick -> room.containsAll(position(start, kick).cells()))
                .findFirst();
    }

    /**
     * Tells whether another list leaves the piece on the same cells on every board. Two lists that differ anywhere also
     * differ when only their two results have room, so it is enough to try pairs.
     */
    boolean behavesAs(List<Offset> other) {
        Kicks rival = withList(other);
        List<Offset> all =
                Stream.concat(list.stream(), other.stream()).distinct().toList();
        for (int gap = 0; gap < all.size() && !list.equals(other); gap++) {
            for (int i = 0; i + gap < all.size(); i++) {
                Offset first = all.get(i);
                Offset second = all.get(i + gap);
                if (!cells(winner(first, second)).equals(cells(rival.winner(first, second)))) {
                    return false;
                }
            }
        }
        return true;
    }

    private List<Cell> cells(Optional<Offset> winner) {
        return winner.map(kick -> position(origin(), kick)).orElse(origin()).cells();
    }

    private Piece origin() {
        return Piece.of(transition.type(), transition.from(), 0, 0);
    }
}
