package io.github.minokick.internal.proof;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The fixed list of tests that a system was found to have for one transition.
 *
 * @param inferred whether it was worked out from answers alone, which hide a test that can never win
 */
public record RecoveredKicks(Transition transition, KickList list, boolean inferred) {
    /** Returns the list whose tests put a piece at these positions. */
    static RecoveredKicks of(
            Transition transition, Piece start, Piece unkicked, List<Piece> positions, boolean inferred) {
        List<Offset> kicks =
                positions.stream().map(piece -> between(unkicked, piece)).collect(toList());
        return new RecoveredKicks(transition, KickList.of(between(start, unkicked), kicks), inferred);
    }

    public static Offset between(Piece from, Piece to) {
        return new Offset(to.x() - from.x(), to.y() - from.y());
    }

    /** Empties a map of tests, each with those that have beaten it, into a list in which the winners come first. */
    public static <T> List<T> inOrder(Map<T, Set<T>> beatenBy) {
        List<T> ordered = new ArrayList<>();
        while (!beatenBy.isEmpty()) {
            T next = Collections.min(
                            beatenBy.entrySet(),
                            Comparator.comparingInt(entry -> entry.getValue().size()))
                    .getKey();
            ordered.add(next);
            beatenBy.remove(next);
            beatenBy.values().forEach(winners -> winners.remove(next));
        }
        return ordered;
    }

    public List<Offset> kicks() {
        return list.kicks();
    }

    public RecoveredKicks withKicks(List<Offset> other) {
        return new RecoveredKicks(transition, list.withKicks(other), inferred);
    }

    /** Returns the same tests, measured from another list's unkicked turn. */
    public RecoveredKicks measuredAs(RecoveredKicks other) {
        return new RecoveredKicks(transition, list.measuredFrom(other.list.baseShift()), inferred);
    }

    public Piece position(Piece start, Offset kick) {
        return list.position(start, transition.to(), kick);
    }

    public Rotation rotate(Playfield field, Piece start) {
        for (Offset kick : kicks()) {
            Piece position = position(start, kick);
            if (field.fits(position)) {
                return Rotation.of(start, position);
            }
        }
        return Rotation.blocked(start);
    }

    /** Returns the kick that wins when there is room for only the start and two kicks. */
    public Optional<Offset> winner(Offset first, Offset second) {
        Piece start = origin();
        Set<Cell> room = room(start, position(start, first), position(start, second));
        return kicks().stream()
                .filter(kick -> room.containsAll(position(start, kick).cells()))
                .findFirst();
    }

    static Set<Cell> room(Piece start, Piece first, Piece second) {
        Set<Cell> room = new HashSet<>(start.cells());
        room.addAll(first.cells());
        room.addAll(second.cells());
        return room;
    }

    /**
     * Tells whether other kicks leave the piece on the same cells on every board. Two lists that differ anywhere also
     * differ when only their two results have room, so it is enough to try pairs.
     */
    public boolean behavesAs(List<Offset> other) {
        RecoveredKicks rival = withKicks(other);
        List<Offset> all =
                Stream.concat(kicks().stream(), other.stream()).distinct().collect(toList());
        for (int gap = 0; gap < all.size() && !kicks().equals(other); gap++) {
            for (int i = 0; i + gap < all.size(); i++) {
                Call.stopIfInterrupted();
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
