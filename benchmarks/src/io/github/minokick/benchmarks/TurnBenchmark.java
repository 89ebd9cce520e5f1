package io.github.minokick.benchmarks;

import static io.github.minokick.benchmarks.Stacks.CASES;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One turn through the public API, against the {@link Textbook} baseline on the same cases. */
@OperationsPerInvocation(CASES)
public class TurnBenchmark extends Defaults {
    record Call(Playfield field, Piece piece, Turn turn) {}

    /** Each strategy on a 10-wide {@link Board}. */
    @State(Scope.Thread)
    public static class Strategy {
        @Param({"srs", "srs-if-chain", "wall-offset"})
        public String id;

        @Param
        public TurnCases.Kind kind;

        RotationSystem system;
        Call[] calls;

        @Setup
        public void prepare() {
            system = RotationSystems.named(id);
            calls = calls(TurnCases.of(system, kind), board -> board);
        }
    }

    /** SRS's mixed cases on a {@code Grid} over the textbook's own array, or on a {@link Board} of the given width. */
    @State(Scope.Thread)
    public static class OtherField {
        @Param({"grid", "12", "20", "40"})
        public String field;

        Call[] calls;

        @Setup
        public void prepare() {
            boolean[] emptyRow = new boolean[Textbook.WIDTH];
            calls = calls(
                    TurnCases.of(RotationSystems.srs(), TurnCases.Kind.MIXED),
                    board -> field.equals("grid")
                            ? over(Textbook.gridOf(board, emptyRow))
                            : widened(board, Integer.parseInt(field)));
        }

        private static Playfield over(boolean[][] cells) {
            return Playfield.yUp(Textbook.WIDTH, Textbook.HEIGHT, (column, row) -> cells[row][column]);
        }

        /** The new columns are filled to above the stack, so that every turn has the textbook's answer. */
        private static Board widened(Board board, int width) {
            long newColumns = (-1L >>> -width) & (-1L << board.width());
            long[] rows = new long[board.stackHeight() + 6];
            Arrays.setAll(rows, y -> board.row(y) | newColumns);
            return Board.ofRows(width, board.height(), rows);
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
        return turnAll(state.system, state.calls);
    }

    @Benchmark
    public int otherField(OtherField state) {
        return turnAll(RotationSystems.srs(), state.calls);
    }

    @Benchmark
    public int textbook(Baseline state) {
        int sum = 0;
        for (TextbookCases.Input input : state.inputs) {
            sum += input.rotate();
        }
        return sum;
    }

    /** Makes the calls afresh between two collections, so that they lie in memory in the order they are read. */
    private static Call[] calls(TurnCases.Case[] cases, Function<Board, Playfield> asField) {
        Map<Board, Playfield> fields = new HashMap<>();
        for (TurnCases.Case next : cases) {
            fields.computeIfAbsent(next.board(), asField);
        }
        System.gc();
        Call[] calls = new Call[cases.length];
        Arrays.setAll(
                calls,
                i -> new Call(fields.get(cases[i].board()), cases[i].piece().move(0, 0), cases[i].turn()));
        System.gc();
        return calls;
    }

    private static int turnAll(RotationSystem system, Call[] calls) {
        int sum = 0;
        for (Call call : calls) {
            sum += digest(system.rotate(call.field, call.piece, call.turn));
        }
        return sum;
    }

    static int digest(Rotation rotation) {
        Piece piece = rotation.piece();
        return Textbook.digest(piece.orientation().ordinal(), piece.x(), piece.y());
    }
}
