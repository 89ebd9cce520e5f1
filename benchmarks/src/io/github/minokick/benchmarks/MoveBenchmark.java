package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One call of {@code placements}, on boards and pieces in a random order. The baseline is the plain search. */
@State(Scope.Thread)
public class MoveBenchmark extends Defaults {
    private static final int SPAWN_ROW = 19;

    @Param({"ragged", "tall", "t-spins", "all-spins", "srs-plus", "40x100"})
    public String work;

    public final Board[] boards = new Board[CASES];
    public final Piece[] starts = new Piece[CASES];
    private MoveGenerator bitParallel;
    private MoveGenerator plain;
    private int next;

    @Setup
    public void prepare() {
        RotationSystem system = work.equals("srs-plus") ? RotationSystems.srsPlus() : RotationSystems.srs();
        Random random = new Random(1);
        for (int i = 0; i < CASES; i++) {
            boards[i] = switch (work) {
                case "tall" -> Stacks.ragged(random, 10, 40, 15, 22);
                case "40x100" -> Stacks.ragged(random, 40, 100, 20, 35);
                default -> Stacks.ragged(random, 10, 40, 8, 14);
            };
            Tetromino type = Tetromino.values()[random.nextInt(7)];
            starts[i] = system.spawn(type, boards[i], work.equals("40x100") ? 48 : SPAWN_ROW);
        }
        bitParallel = generator(system);
        plain = generator(new Opaque(system));
    }

    private MoveGenerator generator(RotationSystem system) {
        MoveGenerator generator = MoveGenerator.of(system);
        return switch (work) {
            case "t-spins" -> generator.withSpinRule(SpinRules.tSpin());
            case "all-spins" -> generator.withSpinRule(SpinRules.allSpin());
            default -> generator;
        };
    }

    @Benchmark
    public Object bitParallel() {
        return search(bitParallel);
    }

    @Benchmark
    @Fork(jvmArgsAppend = "-Dminokick.accelerator=false")
    public Object withoutAccelerator() {
        return search(bitParallel);
    }

    @Benchmark
    public Object plainSearch() {
        return search(plain);
    }

    private Object search(MoveGenerator generator) {
        int i = next++ & (CASES - 1);
        return generator.placements(boards[i], starts[i]);
    }
}
