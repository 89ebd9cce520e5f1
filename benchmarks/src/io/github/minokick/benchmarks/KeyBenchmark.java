package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placements;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The searches that are not bit-parallel, on ragged boards: the placements of systems without a table, and the keys to
 * one placement chosen at random. The baseline is {@code soft}, the placements of {@code srs} on the same boards.
 */
@State(Scope.Thread)
public class KeyBenchmark extends Defaults {
    private static final int SPAWN_ROW = 19;
    private static final int[] SIDEWAYS = {0, 1, -1};

    @Param({
        "soft",
        "wall-offset",
        "srs-if-chain",
        "ars",
        "lambda",
        "if-chain-all-spin",
        "srs+undo",
        "path",
        "path-t-spin",
        "finesse",
        "paths"
    })
    public String work;

    private final Board[] boards = new Board[CASES];
    private final Piece[] starts = new Piece[CASES];
    private final Piece[] targets = new Piece[CASES];
    private MoveGenerator generator;
    private Question question;
    private int next;

    private interface Question {
        Object ask(Board board, Piece start, Piece target);
    }

    @Setup
    public void prepare() {
        RotationSystem system = system();
        generator = switch (work) {
            case "path-t-spin" -> MoveGenerator.of(system).withSpinRule(SpinRules.tSpin());
            case "if-chain-all-spin" -> MoveGenerator.of(system).withSpinRule(SpinRules.allSpin());
            default -> MoveGenerator.of(system);
        };
        question = switch (work) {
            case "path", "path-t-spin" -> generator::path;
            case "finesse" -> generator::finesse;
            case "paths" -> (board, start, target) -> generator.paths(board, start);
            default -> (board, start, target) -> generator.placements(board, start);
        };
        Random random = new Random(1);
        for (int i = 0; i < CASES; i++) {
            boards[i] = Stacks.ragged(random, 10, 40, 8, 14);
            starts[i] = system.spawn(Tetromino.values()[random.nextInt(7)], boards[i], SPAWN_ROW);
        }
        if (work.startsWith("path") || work.equals("finesse")) {
            for (int i = 0; i < CASES; i++) {
                Placements placements = generator.placements(boards[i], starts[i]);
                targets[i] = placements.get(random.nextInt(placements.size())).piece();
            }
        }
    }

    private RotationSystem system() {
        return switch (work) {
            case "wall-offset", "srs-if-chain", "ars", "srs+undo" -> RotationSystems.named(work);
            case "if-chain-all-spin" -> RotationSystems.srsIfChain();
            case "lambda" ->
                (field, piece, turn) -> {
                    for (int dx : SIDEWAYS) {
                        Piece turned = piece.turnInBox(turn).move(dx, 0);
                        if (field.fits(turned)) {
                            return Rotation.of(piece, turned);
                        }
                    }
                    return Rotation.blocked(piece);
                };
            default -> RotationSystems.srs();
        };
    }

    @Benchmark
    public Object search() {
        int i = next++ & (CASES - 1);
        return question.ask(boards[i], starts[i], targets[i]);
    }
}
