package io.github.minokick;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    /** The reference implementation of a board: a list of rows, bottom first. */
    private static final class Model {
        private final int width;
        private final List<boolean[]> rows = new ArrayList<>();

        Model(int width, int height) {
            this.width = width;
            while (rows.size() < height) {
                rows.add(new boolean[width]);
            }
        }

        boolean isSolid(int x, int y) {
            return x < 0 || x >= width || y < 0 || y >= rows.size() || rows.get(y)[x];
        }

        boolean fits(Piece piece) {
            return piece.cells().stream().noneMatch(cell -> isSolid(cell.x(), cell.y()));
        }

        Piece drop(Piece piece) {
            Piece low = piece;
            while (fits(low) && fits(low.move(0, -1))) {
                low = low.move(0, -1);
            }
            return low;
        }

        void clearFullRows() {
            int height = rows.size();
            rows.removeIf(row -> count(row) == width);
            while (rows.size() < height) {
                rows.add(new boolean[width]);
            }
        }

        void mirror() {
            for (boolean[] row : rows) {
                boolean[] old = row.clone();
                for (int x = 0; x < width; x++) {
                    row[x] = old[width - 1 - x];
                }
            }
        }

        Board toBoard() {
            return Board.copyOf(Playfield.yUp(width, rows.size(), this::isSolid));
        }

        static int count(boolean[] row) {
            int count = 0;
            for (boolean filled : row) {
                count += filled ? 1 : 0;
            }
            return count;
        }
    }

    @Property(tries = 61)
    void everyWidthBehavesLikeThePlainModel(@ForAll @IntRange(min = 4, max = 64) int width) {
        Random random = new Random(width);
        play(random, width, 4 + random.nextInt(24), 30);
    }

    @ParameterizedTest
    @CsvSource({"10, 40, 600", "10, 4, 200", "10, 7, 200", "4, 4, 100", "4, 4096, 12", "10, 1000, 20", "64, 4096, 3"})
    void standardAndExtremeSizesBehaveLikeThePlainModel(int width, int height, int steps) {
        play(new Random(height), width, height, steps);
    }

    /** Each step digs a piece's hole in some rows, so that placing it often completes them. */
    private static void play(Random random, int width, int height, int steps) {
        Model model = new Model(width, height);
        for (int step = 0; step < steps; step++) {
            Piece shape = Piece.ofBounds(
                    Tetromino.values()[random.nextInt(7)], Orientation.ofQuarterTurns(random.nextInt(4)), 0, 0);
            int room = height - shape.maxY();
            Piece piece = shape.move(random.nextInt(width - shape.maxX()), step == 0 ? room - 1 : random.nextInt(room));
            for (int y = piece.minY(); y <= piece.maxY(); y++) {
                if (random.nextInt(3) == 0) {
                    Arrays.fill(model.rows.get(y), random.nextInt(3) > 0);
                }
            }
            piece.cells().forEach(cell -> model.rows.get(cell.y())[cell.x()] = false);
            Board before = model.toBoard();
            int hash = before.hashCode();
            checkFitsAround(random, before, model, piece);

            Board board = before.place(piece);
            piece.cells().forEach(cell -> model.rows.get(cell.y())[cell.x()] = true);
            check(board, model);
            check(change(random, board, model), model);
            assertThat(before.fits(piece)).as("the old board is unchanged").isTrue();
            assertThat(before.hashCode()).isEqualTo(hash);
        }
        assertThat(Board.parse(model.toBoard().toString())).isEqualTo(model.toBoard());
    }

    private static Board change(Random random, Board board, Model model) {
        int x = random.nextInt(board.width());
        int y = random.nextInt(board.height());
        switch (random.nextInt(5)) {
            case 0:
                model.mirror();
                return board.mirror();
            case 1:
                model.rows.get(y)[x] = true;
                return board.withFilled(x, y);
            case 2:
                model.rows.get(y)[x] = false;
                return board.withEmpty(x, y);
            default:
                model.clearFullRows();
                return board.clearFullRows();
        }
    }

    private static void checkFitsAround(Random random, Board board, Model model, Piece piece) {
        for (int i = 0; i < 8; i++) {
            Piece near = piece.move(random.nextInt(7) - 3, random.nextInt(7) - 3);
            assertThat(board.fits(near)).as("%s on %s", near, board).isEqualTo(model.fits(near));
            assertThat(board.drop(near)).isEqualTo(model.drop(near));
        }
    }

    private static void check(Board board, Model model) {
        int[] counts = model.rows.stream().mapToInt(Model::count).toArray();
        List<Cell> wrong = new ArrayList<>();
        int stackHeight = 0;
        for (int y = -1; y <= counts.length; y++) {
            for (int x = -1; x <= model.width; x++) {
                if (board.isSolid(x, y) != model.isSolid(x, y)) {
                    wrong.add(new Cell(x, y));
                }
            }
            stackHeight = y >= 0 && y < counts.length && counts[y] > 0 ? y + 1 : stackHeight;
        }
        assertThat(wrong).as("cells that differ on %s", board).isEmpty();
        assertThat(board.stackHeight()).isEqualTo(stackHeight);
        assertThat(board.filledCells()).isEqualTo(IntStream.of(counts).sum());
        assertThat(board.fullRows())
                .isEqualTo(IntStream.of(counts)
                        .filter(count -> count == model.width)
                        .count());
        Board rebuilt = model.toBoard();
        assertThat(board).isEqualTo(rebuilt).hasSameHashCodeAs(rebuilt);
    }

    @Test
    void theStandardBoardIsTenByForty() {
        Board board = Board.empty();
        assertThat(List.of(board.width(), board.height(), board.stackHeight())).containsExactly(10, 40, 0);
        assertThat(Board.copyOf(board)).isEqualTo(board).hasToString("..........");
    }

    @Test
    void boardsWithTheSameCellsAreEqualHoweverTheyWereMade() {
        Board cleared =
                Board.parse("XXX....XXX").place(Piece.parse("I:north:4:0")).clearFullRows();
        assertThat(List.of(
                        cleared,
                        Board.empty().withFilled(9, 39).withEmpty(9, 39),
                        Board.parse("........../..........")))
                .allSatisfy(board -> assertThat(board).isEqualTo(Board.empty()).hasSameHashCodeAs(Board.empty()));
    }

    @Test
    void sizeAndCellsCountForEquality() {
        List<Board> boards =
                List.of(Board.empty(), Board.empty(11, 40), Board.empty(10, 41), Board.parse("X........."));
        assertThat(boards).doesNotHaveDuplicates();
        assertThat(boards.stream().map(Board::hashCode)).doesNotHaveDuplicates();
        assertThat(boards.get(0)).isNotEqualTo("..........").isNotIn(boards.subList(1, 4));
    }

    @Test
    void drawsWallsFloorAndPieces() {
        assertThat(Board.parse("X...X/XX.XX").draw(Piece.parse("T:south:2:1"), Piece.parse("O:north:4:2")))
                .isEqualTo("""
                    |....O|
                    |....O|
                    |XTTTX|
                    |XXTXX|
                    +-----+\
                    """);
        assertThat(Board.empty(4, 4).draw()).isEqualTo("|....|\n+----+");
        assertThat(Board.empty(4, 4).draw(Piece.parse("I:west:0:3")))
                .isEqualTo("|I...|\n|I...|\n|....|\n|....|\n+----+");
    }

    @Test
    void placingNamesTheCellInTheWay() {
        Board board = Board.parse(".....X....");
        assertThat(refusalOf(() -> board.place(Piece.parse("T:north:4:0"))))
                .isEqualTo("cannot place T:north:4:0: its cell (5,0) is already filled;"
                        + " place only a piece for which fits(piece) is true");
        assertThat(refusalOf(() -> board.place(Piece.parse("T:north:0:5"))))
                .contains("(-1,5) is outside the 10x40 board");
        assertThat(refusalOf(() -> board.place(Piece.parse("T:north:4:39")))).contains("(4,40) is outside");
    }

    @ParameterizedTest
    @CsvSource({
        "-1, 0",
        "10, 0",
        "0, -1",
        "0, 40",
        "2147483647, 0",
        "0, 2147483647",
        "-2147483648, -2147483648",
        "6, 429496729"
    })
    void aCellOutsideIsSolidAndCannotBeChanged(int x, int y) {
        String message = "cell (" + x + "," + y + ") is outside the board; use x from 0 to 9 and y from 0 to 39";
        assertThat(Board.empty().isSolid(x, y)).isTrue();
        assertThat(refusalOf(() -> Board.empty().withFilled(x, y))).isEqualTo(message);
        assertThat(refusalOf(() -> Board.empty().withEmpty(x, y))).isEqualTo(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        3          | 40         | board width is 3; use 4 to 64
        65         | 40         | board width is 65; use 4 to 64
        10         | 3          | board height is 3; use 4 to 4096
        10         | 4097       | board height is 4097; use 4 to 4096
        10         | 2147483647 | board height is 2147483647; use 4 to 4096
        2147483647 | -1         | board width is 2147483647; use 4 to 64
        """)
    void refusesASizePastTheLimitsBeforeReadingAnyCell(int width, int height, String message) {
        record Unreadable(int width, int height) implements Playfield {
            @Override
            public boolean isSolid(int x, int y) {
                throw new AssertionError("a cell was read");
            }
        }
        assertThat(refusalOf(() -> Board.empty(width, height))).isEqualTo(message);
        assertThat(refusalOf(() -> Board.copyOf(new Unreadable(width, height)))).isEqualTo(message);
    }
}
