package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a system's fixed kick lists: guesses each, then keeps those that a search cannot tell from the system. */
final class Recovery {
    /** Where only answers can be seen, kicks are looked for this far out on each axis. */
    private static final int REACH = 4;

    /** A list, and how sure it is that the system always follows it. */
    record Recovered(Kicks kicks, Verdict verdict) {}

    private final RotationSystem system;
    private final Scope scope;

    private Recovery(RotationSystem system, Scope scope) {
        this.system = system;
        this.scope = scope;
    }

    /** Returns the lists of those transitions that have one. */
    static Map<Transition, Recovered> of(RotationSystem system, Scope scope, List<Transition> transitions) {
        Map<Transition, Recovered> found = new HashMap<>();
        if (system instanceof KickTable table) {
            for (Transition transition : transitions) {
                Kicks kicks = new Kicks(transition, table.baseShift(transition), table.kicks(transition), false);
                found.put(transition, new Recovered(kicks, Verdict.PROVED));
            }
            return found;
        }
        Recovery watching = new Recovery(system, scope.part(0, 0.5));
        Set<Transition> stateful = watching.confirm(
                transitions.stream()
                        .flatMap(row -> watching.watch(row).stream())
                        .toList(),
                found);
        Recovery inferring = new Recovery(system, scope.part(0.5, 1));
        inferring.confirm(
                transitions.stream()
                        .filter(transition -> !found.containsKey(transition) && !stateful.contains(transition))
                        .map(inferring::infer)
                        .toList(),
                found);
        return found;
    }

    /** Keeps the guesses that hold. Returns those that fail only after an earlier turn, as any other list would. */
    private Set<Transition> confirm(List<Kicks> guesses, Map<Transition, Recovered> found) {
        Map<Transition, Kicks> lists = new LinkedHashMap<>();
        guesses.forEach(guess -> lists.put(guess.transition(), guess));
        RotationSystem guessed = (field, piece, turn) -> requireNonNull(
                        lists.get(new Transition(piece.type(), piece.orientation(), turn)))
                .rotate(field, piece);
        Search search = Search.run(
                new Agreement(guessed, system, Match.CELLS),
                scope,
                List.copyOf(lists.keySet()),
                Search.Goal.EACH_TRANSITION);
        lists.forEach((transition, kicks) -> {
            if (search.verdict(transition) != Verdict.REFUTED) {
                found.put(transition, new Recovered(kicks, search.verdict(transition)));
            }
        });
        return search.findings().stream()
                .map(Finding::step)
                .filter(step -> step.before() != null)
                .map(Step::transition)
                .collect(Collectors.toSet());
    }

    /** Reads the list off the questions that the system asks. */
    private Optional<Kicks> watch(Transition transition) {
        Piece start = scope.openStart(transition);
        List<Piece> tried = Refusal.positionsTried(system, scope.empty(), start, transition.turn());
        if (tried.isEmpty()) {
            return Optional.empty();
        }
        List<Piece> positions =
                tried.stream().map(piece -> facing(transition, piece)).toList();
        Rotation open = Call.of(system, scope.empty(), start, transition.turn()).rotation();
        Piece unkicked = open.kick()
                .map(kick -> facing(transition, open.piece()).move(kick.negate()))
                .orElse(positions.get(0));
        return Optional.of(Kicks.of(transition, start, unkicked, positions, false));
    }

    /** A game whose pieces have two states may name the other orientation with the same cells. */
    private static Piece facing(Transition transition, Piece piece) {
        return Piece.ofBounds(transition.type(), transition.to(), piece.minX(), piece.minY());
    }

    /** Offers the system one position at a time to learn its tests, then two at a time to learn their order. */
    private Kicks infer(Transition transition) {
        Piece start = scope.openStart(transition);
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
        return Kicks.of(transition, start, ordered.isEmpty() ? inBox : ordered.get(0), ordered, true);
    }

    private List<Piece> order(Transition transition, Piece start, List<Piece> positions) {
        Map<Piece, Set<Piece>> beatenBy = new LinkedHashMap<>();
        positions.forEach(position -> beatenBy.put(position, new HashSet<>()));
        for (int i = 0; i < positions.size(); i++) {
            for (Piece second : positions.subList(i + 1, positions.size())) {
                Set<Cell> room = room(start, positions.get(i), second);
                choice(transition, start, positions.get(i), second)
                        .ifPresent(winner -> beatenBy.forEach((loser, winners) -> {
                            if (!loser.equals(winner) && room.containsAll(loser.cells())) {
                                winners.add(winner);
                            }
                        }));
            }
        }
        List<Piece> ordered = new ArrayList<>();
        while (!beatenBy.isEmpty()) {
            Piece next = Collections.min(
                            beatenBy.entrySet(),
                            Comparator.comparingInt(entry -> entry.getValue().size()))
                    .getKey();
            ordered.add(next);
            beatenBy.remove(next);
            beatenBy.values().forEach(winners -> winners.remove(next));
        }
        return ordered;
    }

    private static Set<Cell> room(Piece start, Piece first, Piece second) {
        Set<Cell> room = new HashSet<>(start.cells());
        room.addAll(first.cells());
        room.addAll(second.cells());
        return room;
    }

    /** Returns where the system turns to when there is room for only two positions, moved into the field if need be. */
    private Optional<Piece> choice(Transition transition, Piece start, Piece first, Piece second) {
        int width = scope.empty().width();
        int height = scope.empty().height();
        Set<Cell> room = room(start, first, second);
        int dx = inward(room.stream().mapToInt(Cell::x).summaryStatistics(), width);
        int dy = inward(room.stream().mapToInt(Cell::y).summaryStatistics(), height);
        if (!Stream.of(start, first, second).allMatch(piece -> scope.empty().fits(piece.move(dx, dy)))) {
            return Optional.empty();
        }
        long[] rows = new long[Math.min(height, start.maxY() + dy + 2 * REACH + 2)];
        Arrays.fill(rows, -1L >>> -width);
        for (Cell cell : room) {
            if (cell.y() + dy < rows.length) {
                rows[cell.y() + dy] &= ~(1L << (cell.x() + dx));
            }
        }
        Board board = PackedBoard.ofRows(width, height, rows);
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
