package io.github.minokick.testing;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static net.jqwik.api.Combinators.combine;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;

/**
 * Generates turns in tight places: beside walls, floor and ceiling, amid rubble of any density. A failing case shrinks
 * toward the lower left corner of a 10x40 board, with as few filled cells as still show the failure.
 */
public final class TurnCases {
    private static final int RADIUS = 5;

    /** Rubble is placed relative to the piece, so that either can shrink without disturbing the other. */
    private static final List<Offset> NEAREST_FIRST = IntStream.rangeClosed(-RADIUS, RADIUS)
            .boxed()
            .flatMap(dy -> IntStream.rangeClosed(-RADIUS, RADIUS).mapToObj(dx -> new Offset(dx, dy)))
            .sorted(Comparator.comparingInt(cell -> cell.dx() * cell.dx() + cell.dy() * cell.dy()))
            .toList();

    private TurnCases() {}

    /** Quarter turns of a piece that fits. */
    public static Arbitrary<TurnCase> quarterTurns() {
        return quarterTurnsOf("IOTLJSZ");
    }

    /** Quarter turns of a piece that fits, of one of the given types. A repeated letter comes up more often. */
    public static Arbitrary<TurnCase> quarterTurnsOf(String letters) {
        List<Tetromino> types =
                Stream.of(letters.split("")).map(Tetromino::parse).toList();
        return fitting(Choices.among(types), Choices.among(List.of(CLOCKWISE, COUNTERCLOCKWISE)));
    }

    /** Any turn of a piece that fits. */
    public static Arbitrary<TurnCase> allTurns() {
        return fitting(Choices.among(Tetromino.class), Choices.among(Turn.class));
    }

    /** Any turn of a piece that may overlap the stack or lie partly or wholly outside the field. */
    public static Arbitrary<TurnCase> anyStarts() {
        Arbitrary<Integer> margins = Choices.below(48).map(n -> Math.max(0, n - 36));
        Arbitrary<Piece> shapes = shapes(Choices.among(Tetromino.class));
        return combine(sizes(), shapes, places(), places(), margins, rubble(), Choices.among(Turn.class))
                .as((size, shape, column, row, margin, rubble, turn) -> {
                    int x = column.among(size.width() + 2 * margin) - margin;
                    int y = row.among(size.height() + 2 * margin) - margin;
                    Piece piece = Piece.of(shape.type(), shape.orientation(), x, y);
                    return of(scatter(size, piece, rubble), piece, turn);
                });
    }

    private static Arbitrary<TurnCase> fitting(Arbitrary<Tetromino> types, Arbitrary<Turn> turns) {
        return combine(sizes(), shapes(types), places(), places(), rubble(), turns)
                .as((size, shape, column, row, rubble, turn) -> {
                    Piece piece = shape.move(
                            column.among(size.width() - shape.maxX()), row.among(size.height() - shape.maxY()));
                    boolean[][] cells = scatter(size, piece, rubble);
                    piece.cells().forEach(cell -> cells[cell.y()][cell.x()] = false);
                    return of(cells, piece, turn);
                });
    }

    private static Arbitrary<Piece> shapes(Arbitrary<Tetromino> types) {
        return combine(types, Choices.among(Orientation.class)).as((type, way) -> Piece.ofBounds(type, way, 0, 0));
    }

    private record Size(int width, int height) {}

    /** Most fields are 10 wide, the width that has a fast path of its own. */
    private static Arbitrary<Size> sizes() {
        return combine(Choices.below(8), Choices.below(61), Choices.below(90)).as((kind, w, h) -> switch (kind) {
            case 0, 1, 2 -> new Size(10, 40);
            case 3, 4 -> new Size(10, 4 + h % 10);
            case 5 -> new Size(10, 4 + h);
            case 6 -> new Size(4 + w % 20, 4 + h % 40);
            default -> new Size(4 + w, 4 + h % 12);
        });
    }

    /** One of a number of columns or rows: any of them, or one near either end. */
    private record Place(int kind, int number) {
        int among(int count) {
            int nearAnEnd = Math.min(count - 1, number % 5 / 2);
            return switch (kind) {
                case 0, 1, 2 -> number % count;
                case 3 -> nearAnEnd;
                default -> count - 1 - nearAnEnd;
            };
        }
    }

    private static Arbitrary<Place> places() {
        return combine(Choices.below(5), Choices.below(120)).as(Place::new);
    }

    private static Arbitrary<List<Offset>> rubble() {
        return Arbitraries.oneOf(rubble(4), rubble(40), rubble(80), rubble(160)).withoutEdgeCases();
    }

    private static Arbitrary<List<Offset>> rubble(int mostCells) {
        return Choices.among(NEAREST_FIRST)
                .list()
                .ofMaxSize(mostCells)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    /** Rubble beyond one wall comes in at the other, which is where a packed board would misread it. */
    private static boolean[][] scatter(Size size, Piece piece, List<Offset> rubble) {
        boolean[][] cells = new boolean[size.height()][size.width()];
        for (Offset cell : rubble) {
            int y = piece.y() + cell.dy();
            if (y >= 0 && y < size.height()) {
                cells[y][Math.floorMod(piece.x() + cell.dx(), size.width())] = true;
            }
        }
        return cells;
    }

    private static TurnCase of(boolean[][] cells, Piece piece, Turn turn) {
        Playfield plain = Boards.plain(cells);
        return new TurnCase(Board.copyOf(plain), plain, piece, turn);
    }
}
