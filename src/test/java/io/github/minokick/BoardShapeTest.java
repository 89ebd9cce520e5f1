package io.github.minokick;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Placement;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** What a bot reads from a board, each held equal to a cell-by-cell reference. */
class BoardShapeTest {
    /** Rows as the test knows them, bottom first. */
    record Stack(int width, int height, List<Long> rows) {
        boolean isFilled(int x, int y) {
            return y < rows.size() && (rows.get(y) >>> x & 1) != 0;
        }

        boolean isFull(int y) {
            return IntStream.range(0, width).allMatch(x -> isFilled(x, y));
        }

        Board board() {
            return Board.copyOf(Playfield.yUp(width, height, this::isFilled));
        }
    }

    @Provide
    Arbitrary<Stack> stacks() {
        Arbitrary<Integer> widths =
                Arbitraries.oneOf(Arbitraries.just(10), Arbitraries.integers().between(4, 64));
        Arbitrary<Long> rows = Arbitraries.oneOf(
                Arbitraries.of(0L, -1L),
                Arbitraries.integers().between(0, 9).map(x -> 1L << x),
                Arbitraries.longs().map(bits -> bits * 0x9E3779B97F4A7C15L));
        Arbitrary<List<Long>> lists = rows.list().ofMaxSize(40).withSizeDistribution(RandomDistribution.uniform());
        return Combinators.combine(widths, Arbitraries.integers().between(0, 20), lists)
                .as((width, room, list) -> new Stack(width, Math.max(4, list.size() + room), list));
    }

    @Property(tries = 400)
    void rowsAreTheCellsAsBitsAndMakeTheBoardAgain(@ForAll("stacks") Stack stack) {
        Board board = stack.board();
        long[] rows = new long[stack.height];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < stack.width; x++) {
                rows[y] |= stack.isFilled(x, y) ? 1L << x : 0;
            }
        }
        assertThat(IntStream.range(0, rows.length).mapToLong(board::row).toArray())
                .isEqualTo(rows);
        assertThat(IntStream.range(0, rows.length).filter(board::isRowFull).toArray())
                .isEqualTo(IntStream.range(0, rows.length).filter(stack::isFull).toArray());
        assertSame(Board.ofRows(stack.width, stack.height, rows), board);
    }

    @Property(tries = 1000)
    void heightsAndHolesAreThoseOfTheCells(@ForAll("stacks") Stack stack) {
        int[] heights = new int[stack.width];
        int holes = 0;
        for (int x = 0; x < stack.width; x++) {
            for (int y = stack.height - 1; y >= 0; y--) {
                if (stack.isFilled(x, y)) {
                    heights[x] = Math.max(heights[x], y + 1);
                } else if (heights[x] > 0) {
                    holes++;
                }
            }
        }
        Board board = stack.board();
        Arrays.fill(board.columnHeights(), -1);
        assertThat(board.columnHeights()).isEqualTo(heights);
        assertThat(board.holes()).isEqualTo(holes);
    }

    @Property(tries = 1000)
    void clearingKeepsEveryOtherRowInOrder(@ForAll("stacks") Stack stack) {
        List<Long> kept = IntStream.range(0, stack.rows.size())
                .filter(y -> !stack.isFull(y))
                .mapToObj(stack.rows::get)
                .toList();
        assertSame(stack.board().clearFullRows(), new Stack(stack.width, stack.height, kept).board());
    }

    @Property(tries = 400, edgeCases = EdgeCasesMode.NONE)
    void garbageRaisesEveryCellOrIsRefused(
            @ForAll("stacks") Stack stack,
            @ForAll @IntRange(max = 20) int count,
            @ForAll @IntRange(max = 63) int column) {
        Board board = stack.board();
        int hole = column % stack.width;
        List<Long> rows = new ArrayList<>(stack.rows);
        for (int i = 0; i < count; i++) {
            rows.add(0, ~(1L << hole));
        }
        Board expected = new Stack(stack.width, stack.height, rows).board();
        if (board.stackHeight() + count <= board.height()) {
            assertSame(board.withGarbage(count, hole), expected);
            assertThat(expected.filledCells()).isEqualTo(board.filledCells() + count * (stack.width - 1));
        } else {
            assertThat(refusalOf(() -> board.withGarbage(count, hole))).startsWith("cannot raise");
        }
    }

    @Property(tries = 400, edgeCases = EdgeCasesMode.NONE)
    void everyCellCountsInTheHash(@ForAll("stacks") Stack stack, @ForAll @IntRange(max = 4000) int cell) {
        Board board = stack.board();
        int x = cell % stack.width;
        int y = cell / stack.width % stack.height;
        long changed = board.withFilled(x, y).longHash() ^ board.withEmpty(x, y).longHash();
        assertThat(Long.bitCount(changed)).isGreaterThan(12);
    }

    private static void assertSame(Board actual, Board expected) {
        assertThat(actual).isEqualTo(expected).hasSameHashCodeAs(expected);
        assertThat(actual.longHash()).isEqualTo(expected.longHash());
        assertThat(actual.stackHeight()).isEqualTo(expected.stackHeight());
        assertThat(actual.fullRows()).isEqualTo(expected.fullRows());
    }

    @Test
    void readsADrawnBoard() {
        Board board = Board.parse("""
            .X..
            ....
            XXXX
            X..X
            """);
        assertThat(board.row(3)).isEqualTo(0b0010);
        assertThat(board.columnHeights()).containsExactly(2, 4, 2, 2);
        assertThat(board.holes()).isEqualTo(3);
        assertThat(board.withGarbage(2, 0)).hasToString(".X../..../XXXX/X..X/.XXX/.XXX");
    }

    /** Among n boards, chance gives n * n / 2^33 equal pairs of 32 bits: under 8 here. */
    @Test
    void boardsFromPlayCollideNoMoreThanByChance() {
        MoveGenerator generator = MoveGenerator.of(RotationSystems.srs());
        Set<Board> boards = Set.of(Board.parse("XXX..XXXXX/XXXX.XXXXX/XXXX.XXXXX/XXXX.XXXXX/XXXX.XXXXX"));
        for (Tetromino type : List.of(Tetromino.T, Tetromino.L, Tetromino.S, Tetromino.O)) {
            Set<Board> next = new HashSet<>();
            for (Board board : boards) {
                for (Placement placement : generator
                        .placements(board, RotationSystems.srs().spawn(type, board))
                        .toList()) {
                    next.add(board.place(placement.piece()).clearFullRows());
                }
            }
            boards = next;
        }
        assertThat(boards.size()).isBetween(100_000, 250_000);
        assertThat(collisions(boards, Board::longHash)).isZero();
        assertThat(collisions(boards, Board::hashCode)).isLessThan(20);
        assertThat(collisions(boards, board -> (int) board.longHash())).isLessThan(20);
        assertThat(collisions(boards, board -> board.longHash() >>> 32)).isLessThan(20);
    }

    private static long collisions(Set<Board> boards, ToLongFunction<Board> hash) {
        return boards.size() - boards.stream().mapToLong(hash).distinct().count();
    }

    @Test
    void refusesWhatIsOutsideTheBoard() {
        Board board = Board.parse("4x6:X.../X...");
        assertThat(refusalOf(() -> board.row(6))).isEqualTo("row is 6; use 0 to 5");
        assertThat(refusalOf(() -> board.isRowFull(-1))).isEqualTo("row is -1; use 0 to 5");
        assertThat(refusalOf(() -> Board.ofRows(4, 4, 1, 16)))
                .isEqualTo("row 1 has bit 4 set; on a board 4 wide use bits 0 to 3");
        assertThat(refusalOf(() -> Board.ofRows(4, 4, new long[5]))).isEqualTo("number of rows is 5; use 0 to 4");
        assertThat(refusalOf(() -> board.withGarbage(5, 0)))
                .isEqualTo("cannot raise a stack 2 high by 5 rows of garbage on a board 6 high; use 0 to 4");
        assertThat(refusalOf(() -> board.withGarbage(-1, 0))).contains("by -1 rows");
        assertThat(refusalOf(() -> board.withGarbage(Integer.MAX_VALUE, 0))).contains("by 2147483647 rows");
        assertThat(refusalOf(() -> board.withGarbage(1, 4))).isEqualTo("garbage hole x is 4; use 0 to 3");
    }
}
