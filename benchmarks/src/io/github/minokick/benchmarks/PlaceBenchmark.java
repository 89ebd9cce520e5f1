package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.systems.RotationSystems;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Placing a piece and clearing full rows into a new board, against the {@link Textbook} baseline. */
@OperationsPerInvocation(CASES)
@State(Scope.Thread)
public class PlaceBenchmark extends Defaults {
    private TurnCases.Case[] cases;
    private TextbookCases.Input[] inputs;

    @Setup
    public void prepare() {
        cases = TurnCases.of(RotationSystems.srs(), TurnCases.Kind.MIXED);
        inputs = TextbookCases.of(cases);
    }

    @Benchmark
    public void minokick(Blackhole sink) {
        for (TurnCases.Case next : cases) {
            sink.consume(next.board().place(next.piece()).clearFullRows());
        }
    }

    @Benchmark
    public void textbook(Blackhole sink) {
        for (TextbookCases.Input input : inputs) {
            sink.consume(input.placeAndClear());
        }
    }
}
