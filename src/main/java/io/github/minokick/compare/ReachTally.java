package io.github.minokick.compare;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.Reach.Example;
import io.github.minokick.compare.Reach.Gap;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placement;
import io.github.minokick.moves.Placements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The running counts behind a {@link Reach}. */
final class ReachTally {
    private static final Comparator<Example> SIMPLER = Comparator.<Example>comparingInt(
                    example -> example.path().keys().size())
            .thenComparingInt(example -> example.board().filledCells());

    private final List<RotationSystem> systems;
    private final List<MoveGenerator> generators = new ArrayList<>();
    private final Counts[][] counts;
    private long positions;

    ReachTally(List<RotationSystem> systems) {
        this.systems = systems;
        counts = new Counts[systems.size()][systems.size()];
        for (int first = 0; first < systems.size(); first++) {
            generators.add(MoveGenerator.of(systems.get(first)));
            for (int second = 0; second < systems.size(); second++) {
                counts[first][second] = new Counts();
            }
        }
    }

    void add(Board board) {
        for (Tetromino type : Tetromino.values()) {
            List<Moves> moves = new ArrayList<>();
            for (int i = 0; i < systems.size(); i++) {
                moves.add(new Moves(generators.get(i), board, systems.get(i).spawn(type, board)));
            }
            for (int first = 0; first < moves.size(); first++) {
                for (int second = 0; second < first; second++) {
                    boolean onlyFirst = counts[first][second].add(moves.get(first), moves.get(second));
                    boolean onlySecond = counts[second][first].add(moves.get(second), moves.get(first));
                    if (onlyFirst || onlySecond) {
                        counts[first][second].differingPositions++;
                        counts[second][first].differingPositions++;
                    }
                }
            }
            positions++;
        }
    }

    long positions() {
        return positions;
    }

    List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        for (int first = 0; first < systems.size(); first++) {
            for (int second = 0; second < systems.size(); second++) {
                if (first != second) {
                    gaps.add(counts[first][second].gap(systems.get(first), systems.get(second)));
                }
            }
        }
        return List.copyOf(gaps);
    }

    /** One system's placements in one position. The keys to each are found once, however many systems lack it. */
    private static final class Moves {
        private final MoveGenerator generator;
        private final Board board;
        private final Piece start;
        private final Placements placements;
        private final List<Placement> list;
        private final Map<Piece, Example> examples = new HashMap<>();

        Moves(MoveGenerator generator, Board board, Piece start) {
            this.generator = generator;
            this.board = board;
            this.start = start;
            placements = generator.placements(board, start);
            list = placements.toList();
        }

        Example example(Piece placement) {
            return examples.computeIfAbsent(
                    placement,
                    target -> new Example(
                            board, start, generator.path(board, start, target).orElseThrow()));
        }
    }

    /** The counts of one ordered pair. */
    private static final class Counts {
        private long placements;
        private long positions;
        private long differingPositions;
        private @Nullable Example simplest;

        /** Returns whether the first has a placement that the second lacks. */
        boolean add(Moves first, Moves second) {
            int missed = 0;
            for (Placement placement : first.list) {
                if (!second.placements.contains(placement.piece())) {
                    missed++;
                    Example example = first.example(placement.piece());
                    if (simplest == null || SIMPLER.compare(example, simplest) < 0) {
                        simplest = example;
                    }
                }
            }
            placements += missed;
            positions += missed > 0 ? 1 : 0;
            return missed > 0;
        }

        Gap gap(RotationSystem first, RotationSystem second) {
            return new Gap(first, second, placements, positions, differingPositions, Optional.ofNullable(simplest));
        }
    }
}
