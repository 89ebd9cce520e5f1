package io.github.minokick.cli.exec;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;

/** Finds the catalogued system that gives most of a program's answers. */
public final class Nearest {
    private static final int BOARDS_PER_TRANSITION = 60;
    private static final long SEED = 0x6E656172L;

    private record Sample(Board board, Piece start, Turn turn, Piece end) {}

    private Nearest() {}

    /**
     * Returns SRS unless another system misses fewer than half as many answers. A smaller lead is a tie: a faulty SRS
     * agrees with its relatives by chance, and its faults would be told against a system that its author never meant.
     */
    public static RotationSystem to(Program program) {
        List<Sample> samples = sample(program);
        RotationSystem best = RotationSystems.all().stream()
                .min(Comparator.<RotationSystem>comparingLong(system -> misses(system, samples))
                        .thenComparingInt(system -> system.turns().size()))
                .orElseThrow();
        return 2 * misses(best, samples) < misses(RotationSystems.srs(), samples) ? best : RotationSystems.srs();
    }

    /** Asks away from the edges, and leaves a transition at its first crash. */
    private static List<Sample> sample(Program program) {
        TestField field = program.field().boards();
        Random random = new Random(SEED);
        List<Sample> samples = new ArrayList<>();
        for (Transition row : Transition.all(Turns.QUARTER)) {
            Piece start = field.openStart(row);
            for (int i = 0; i < BOARDS_PER_TRANSITION; i++) {
                long[] quarterFilled = LongStream.generate(() -> random.nextLong() & ~random.nextLong())
                        .limit(field.rows())
                        .toArray();
                Board board = field.boardWithRoomFor(List.of(start), quarterFilled);
                Optional<Piece> end = program.end(board, start, row.turn());
                if (end.isEmpty()) {
                    break;
                }
                samples.add(new Sample(board, start, row.turn(), end.get()));
            }
        }
        return samples;
    }

    private static long misses(RotationSystem system, List<Sample> samples) {
        return samples.stream()
                .filter(sample -> !Match.CELLS.same(
                        system.rotate(sample.board(), sample.start(), sample.turn())
                                .piece(),
                        sample.end()))
                .count();
    }
}
