package io.github.minokick.benchmarks;

import bot.BoardStack;
import bot.Match;
import io.github.minokick.Board;
import io.github.minokick.systems.RotationSystems;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.TearDown;

/** The example bot's first 100 pieces. The baseline is the same bot with {@linkplain ColumnStack its own column masks}. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class BotBenchmark extends Defaults {
    private static final int PIECES = 100;

    @Benchmark
    public String publicApi() {
        return play(BoardStack::new);
    }

    @Benchmark
    public String ownColumns() {
        return play(ColumnStack::of);
    }

    private static String play(Function<Board, bot.Stack> judge) {
        return new Match(RotationSystems.srs(), judge).play(PIECES);
    }

    /** Runs last, so that each bot is compiled as if it were alone. */
    @TearDown
    public void checkThatBothPlayTheSameGame() {
        if (!publicApi().equals(ownColumns())) {
            throw new AssertionError("the two bots played different games");
        }
    }
}
