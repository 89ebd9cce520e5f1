package io.github.minokick.internal.proof;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Guesses a system's list of tests for a transition from what it does in the open. */
final class KickGuesser {
    /** Where only answers can be seen, kicks are looked for this far out on each axis. */
    private static final int REACH = 4;

    private final RotationSystem system;
    private final TestField field;

    KickGuesser(RotationSystem system, TestField field) {
        this.system = system;
        this.field = field;
    }

    /** Reads the list off the questions that the system asks. */
    Optional<RecoveredKicks> watch(Transition transition) {
        Piece start = field.openStart(transition);
        List<Piece> tried = NothingFits.positionsTried(system, field.empty(), start, transition.turn());
        if (tried.isEmpty()) {
            return Optional.empty();
        }
        List<Piece> positions =
                tried.stream().map(piece -> facing(transition, piece)).collect(toList());
        Rotation open = Call.inTheOpen(system, field, transition).rotation();
        Piece unkicked = open.kick()
                .map(kick -> facing(transition, open.piece()).move(kick.negate()))
                .orElse(positions.get(0));
        return Optional.of(RecoveredKicks.of(transition, start, unkicked, positions, false));
    }

    /** A game whose pieces have two states may name the other orientation with the same cells. */
    private static Piece facing(Transition transition, Piece piece) {
        return Piece.ofBounds(transition.type(), transition.to(), piece.minX(), piece.minY());
    }

    /** Offers the system one position at a time to learn its tests, then two at a time to learn their order. */
    RecoveredKicks infer(Transition transition) {
        Piece start = field.openStart(transition);
        Piece inBox = start.turnInBox(transition.turn());
        Set<Piece> taken = new HashSet<>();
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -REACH; dx <= REACH; dx++) {
                choice(transition, start, inBox.move(dx, dy), inBox.move(dx, dy))
                        .ifPresent(taken::add);
            }
        }
        List<Piece> unordered = new ArrayList<>(taken);
        unordered.sort(Comparator.<Piece>comparingInt(
                        piece -> Math.abs(piece.x() - inBox.x()) + Math.abs(piece.y() - inBox.y()))
                .thenComparingInt(Piece::y)
                .thenComparingInt(Piece::x));
        List<Piece> ordered = order(transition, start, unordered);
        return RecoveredKicks.of(transition, start, ordered.isEmpty() ? inBox : ordered.get(0), ordered, true);
    }

    private List<Piece> order(Transition transition, Piece start, List<Piece> positions) {
        Map<Piece, Set<Piece>> beatenBy = new LinkedHashMap<>();
        positions.forEach(position -> beatenBy.put(position, new HashSet<>()));
        for (int i = 0; i < positions.size(); i++) {
            for (Piece second : positions.subList(i + 1, positions.size())) {
                Set<Cell> room = RecoveredKicks.room(start, positions.get(i), second);
                choice(transition, start, positions.get(i), second)
                        .ifPresent(winner -> beatenBy.forEach((loser, winners) -> {
                            if (!loser.equals(winner) && room.containsAll(loser.cells())) {
                                winners.add(winner);
                            }
                        }));
            }
        }
        return RecoveredKicks.inOrder(beatenBy);
    }

    /** Returns where the system turns to when there is room for only two positions, moved into the field if need be. */
    private Optional<Piece> choice(Transition transition, Piece start, Piece first, Piece second) {
        Set<Cell> room = RecoveredKicks.room(start, first, second);
        int dx = inward(room.stream().mapToInt(Cell::x).summaryStatistics(), field.width());
        int dy = inward(room.stream().mapToInt(Cell::y).summaryStatistics(), field.rows());
        List<Piece> moved = List.of(start.move(dx, dy), first.move(dx, dy), second.move(dx, dy));
        if (!moved.stream().allMatch(field.empty()::fits)) {
            return Optional.empty();
        }
        Board board = field.solidWithRoomFor(moved, start.maxY() + dy + 2 * REACH + 2);
        Call call =
                Call.of(system, board, start.move(dx, dy), transition.turn()).checkingFit();
        return call.failed() || call.piece().equals(call.rotation().start())
                ? Optional.empty()
                : Optional.of(facing(transition, call.piece().move(-dx, -dy)));
    }

    private static int inward(IntSummaryStatistics span, int size) {
        return Math.max(0, -span.getMin()) - Math.max(0, span.getMax() - size + 1);
    }
}
