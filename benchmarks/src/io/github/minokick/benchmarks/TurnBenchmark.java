package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.systems.RotationSystems;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One turn on a 10-wide board through the public API, against the {@link Textbook} baseline. */
@OperationsPerInvocation(CASES)
public class TurnBenchmark extends Defaults {
    @State(Scope.Thread)
    public static class Strategy {
        @Param({"srs", "srs-if-chain", "wall-offset"})
        public String id;

        @Param
        public TurnCases.Kind kind;

        RotationSystem system;
        TurnCases.Case[] cases;

        @Setup
        public void prepare() {
            system = RotationSystems.named(id);
            cases = TurnCases.of(system, kind);
        }
    }

    @State(Scope.Thread)
    public static class Baseline {
        @Param
        public TurnCases.Kind kind;

        TextbookCases.Input[] inputs;

        @Setup
        public void prepare() {
            inputs = TextbookCases.of(TurnCases.of(RotationSystems.srs(), kind));
        }
    }

    @Benchmark
    public int minokick(Strategy state) {
        RotationSystem system = state.system;
        int sum = 0;
        for (TurnCases.Case next : state.cases) {
            sum += digest(next.rotate(system));
        }
        return sum;
    }

    @Benchmark
    public int textbook(Baseline state) {
        int sum = 0;
        for (TextbookCases.Input input : state.inputs) {
            sum += input.rotate();
        }
        return sum;
    }

    static int digest(Rotation rotation) {
        Piece piece = rotation.piece();
        return Textbook.digest(piece.orientation().ordinal(), piece.x(), piece.y());
    }
}
