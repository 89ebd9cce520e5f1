package io.github.minokick.internal.proof;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One way for a transition to end, by a certain test or blocked, and the boards that force a system to it. */
public final class ForcedOutcome {
    /** An outcome that this many boards fail to force is taken to be impossible. */
    private static final int TRIES = 300;

    /** The middle of a field that is higher than twice this adds nothing. */
    private static final int ROWS_AT_EACH_END = 20;

    /** Stands for the blocked turn in place of a test. */
    private static final int BLOCKED = -1;

    private final Maker maker;
    private final int test;
    private final Step simplest;

    private ForcedOutcome(Maker maker, int test, Step simplest) {
        this.maker = maker;
        this.test = test;
        this.simplest = simplest;
    }

    /** Returns the outcomes that can be forced: the tests in order, and last the blocked turn. */
    public static List<ForcedOutcome> all(
            RotationSystem system, TestField field, Transition transition, Random random) {
        Maker maker = new Maker(system, field, transition);
        int tests = maker.starts.stream()
                .mapToInt(start -> maker.positions(start).size())
                .max()
                .orElse(0);
        List<ForcedOutcome> outcomes = new ArrayList<>();
        for (int test = 0; test <= tests; test++) {
            int wanted = test == tests ? BLOCKED : test;
            maker.sparsest(wanted)
                    .or(() -> maker.atRandom(wanted, random))
                    .ifPresent(step -> outcomes.add(new ForcedOutcome(maker, wanted, step)));
        }
        return outcomes;
    }

    public Step simplest() {
        return simplest;
    }

    /** Returns a case from a random start, among random filled cells. */
    public Step another(Random random) {
        return maker.atRandom(test, random).orElse(simplest);
    }

    /** Returns the positions that would be tried after the winner, from the start of the simplest case. */
    public List<Piece> laterTests() {
        List<Piece> positions = maker.positions(simplest.start());
        return test == BLOCKED ? List.of() : positions.subList(test + 1, positions.size());
    }

    /** Returns a case from that start in which some other positions fit too: each in turn, if it still can. */
    public Optional<Step> leavingRoomFor(List<Piece> rivals) {
        Board empty = maker.field.empty();
        return maker.force(simplest.start(), test, (stopped, needed) -> {
            List<Piece> room = new ArrayList<>(needed);
            List<List<Cell>> toStop = stopped.stream().map(Piece::cells).collect(toList());
            Set<Cell> free = new HashSet<>();
            needed.forEach(piece -> free.addAll(piece.cells()));
            for (Piece rival : rivals) {
                Set<Cell> freer = new HashSet<>(free);
                freer.addAll(rival.cells());
                if (empty.fits(rival) && toStop.stream().noneMatch(freer::containsAll)) {
                    room.add(rival);
                    free.addAll(freer);
                }
            }
            return HittingSets.of(maker.field, stopped, room).smallest(HittingSets.NO_LIMIT);
        });
    }

    /** Makes the cases of one transition. */
    private static final class Maker {
        private final RotationSystem system;
        private final TestField field;
        private final Transition transition;
        private final List<Piece> starts;
        private final @Nullable RecoveredKicks inferred;

        Maker(RotationSystem system, TestField field, Transition transition) {
            this.system = system;
            this.field = field;
            this.transition = transition;
            this.starts = field.startsNearFloorOrTop(transition, ROWS_AT_EACH_END);
            KickGuesser guesser = new KickGuesser(system, field);
            this.inferred = guesser.watch(transition).isPresent() ? null : guesser.infer(transition);
        }

        List<Piece> positions(Piece start) {
            return inferred == null
                    ? NothingFits.positionsTried(system, field.empty(), start, transition.turn())
                    : inferred.list().positions(start, transition.to());
        }

        /** Tries the open start, in which filled cells stop the earlier tests, and then those that walls help. */
        Optional<Step> sparsest(int test) {
            return Stream.concat(
                            Stream.of(field.openStart(transition)),
                            starts.stream().limit(TRIES))
                    .map(start -> force(
                            start,
                            test,
                            (stopped, room) ->
                                    HittingSets.of(field, stopped, room).smallest(HittingSets.NO_LIMIT)))
                    .filter(Optional::isPresent)
                    .findFirst()
                    .flatMap(step -> step);
        }

        Optional<Step> atRandom(int test, Random random) {
            Optional<Step> found = Optional.empty();
            for (int i = 0; i < TRIES && found.isEmpty(); i++) {
                // Low starts are the usual ones in play, and have the shortest board text.
                Piece start = starts.get(random.nextInt(1 + random.nextInt(starts.size())));
                found = force(start, test, (stopped, room) -> stopAmongRubble(stopped, room, random));
            }
            return found;
        }

        private Optional<Board> stopAmongRubble(List<Piece> stopped, List<Piece> room, Random random) {
            Piece start = room.get(0);
            long[] rows = Samples.rubble(random, start.minY() - ROWS_AT_EACH_END, start.maxY() + 1 + random.nextInt(4));
            Board board = field.boardWithRoomFor(room, rows);
            for (Piece piece : stopped) {
                if (board.fits(piece)) {
                    List<Cell> cells = new ArrayList<>(piece.cells());
                    room.forEach(kept -> cells.removeAll(kept.cells()));
                    if (cells.isEmpty()) {
                        return Optional.empty();
                    }
                    Cell cell = cells.get(random.nextInt(cells.size()));
                    board = board.withFilled(cell.x(), cell.y());
                }
            }
            return Optional.of(board);
        }

        /** {@code boards} is given the positions to stop, and those to leave room for, the start first. */
        private Optional<Step> force(
                Piece start, int test, BiFunction<List<Piece>, List<Piece>, Optional<Board>> boards) {
            List<Piece> positions = positions(start);
            boolean blocked = test == BLOCKED;
            if (!blocked && (test >= positions.size() || !field.empty().fits(positions.get(test)))) {
                return Optional.empty();
            }
            Piece end = blocked ? start : positions.get(test);
            return boards.apply(blocked ? positions : positions.subList(0, test), List.of(start, end))
                    .filter(board -> {
                        Call call = Call.of(system, board, start, transition.turn());
                        return !call.failed()
                                && call.rotation().turned() != blocked
                                && Match.CELLS.same(call.piece(), end);
                    })
                    .map(board -> new Step(board, FieldKind.BOARD, start, transition.turn(), null));
        }
    }
}
