package io.github.minokick;

import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;
import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static io.github.minokick.Turn.HALF;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.testing.Choices;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PieceTest {
    private static final Piece T = Piece.of(Tetromino.T, NORTH, 4, 1);

    @Provide
    Arbitrary<Piece> pieces() {
        Arbitrary<Integer> coordinates = Arbitraries.integers().between(-9_500, 9_500);
        return Combinators.combine(
                        Choices.among(Tetromino.class), Choices.among(Orientation.class), coordinates, coordinates)
                .as(Piece::of);
    }

    /** The boxes face north, and the centre cell is {@code o}. */
    @ParameterizedTest
    @CsvSource({
        "I, ..../XoXX/..../....",
        "O, XX/oX",
        "T, .X./XoX/...",
        "L, ..X/XoX/...",
        "J, X../XoX/...",
        "S, .XX/Xo./...",
        "Z, XX./.oX/..."
    })
    void turningInTheBoxRotatesThePicture(Tetromino type, String picture) {
        String[] box = picture.split("/");
        Cell first = cellsOf(box, "o").get(0);
        Piece piece = Piece.of(type, NORTH, first.x(), first.y());
        for (Orientation orientation : Orientation.values()) {
            assertThat(piece.orientation()).isEqualTo(orientation);
            assertThat(piece.cells()).isEqualTo(cellsOf(box, "Xo"));
            assertThat(cellsOf(box, "o")).containsExactly(new Cell(piece.x(), piece.y()));
            Piece next = piece.turnInBox(CLOCKWISE);
            assertThat(next.turnInBox(COUNTERCLOCKWISE)).isEqualTo(piece);
            assertThat(next.turnInBox(CLOCKWISE)).isEqualTo(piece.turnInBox(HALF));
            piece = next;
            box = turnedClockwise(box);
        }
    }

    private static List<Cell> cellsOf(String[] box, String marks) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < box.length; row++) {
            for (int column = 0; column < box.length; column++) {
                if (marks.indexOf(box[row].charAt(column)) >= 0) {
                    cells.add(new Cell(20 + column, 30 - row));
                }
            }
        }
        return cells;
    }

    private static String[] turnedClockwise(String[] box) {
        String[] turned = new String[box.length];
        for (int column = 0; column < box.length; column++) {
            turned[column] = "";
            for (String row : box) {
                turned[column] = row.charAt(column) + turned[column];
            }
        }
        return turned;
    }

    @Property(tries = 300)
    void boundsAreThoseOfTheCells(@ForAll("pieces") Piece piece) {
        int[] xs = piece.cells().stream().mapToInt(Cell::x).sorted().toArray();
        int[] ys = piece.cells().stream().mapToInt(Cell::y).sorted().toArray();
        assertThat(List.of(piece.minX(), piece.maxX(), piece.minY(), piece.maxY()))
                .containsExactly(xs[0], xs[3], ys[0], ys[3]);
        assertThat(Piece.ofBounds(piece.type(), piece.orientation(), xs[0], ys[0]))
                .isEqualTo(piece);
    }

    @Property(tries = 300)
    void textReadsBackToAnEqualPiece(@ForAll("pieces") Piece piece) {
        assertThat(Piece.parse(piece.toString())).isEqualTo(piece).hasSameHashCodeAs(piece);
    }

    @Property(tries = 300)
    void mirrorCoversTheFlippedCells(@ForAll("pieces") Piece piece, @ForAll @IntRange(min = 4, max = 64) int width) {
        Board board = Board.empty(width, 4);
        assertThat(piece.mirror(board).cells())
                .containsExactlyInAnyOrderElementsOf(piece.cells().stream()
                        .map(cell -> new Cell(width - 1 - cell.x(), cell.y()))
                        .toList());
        assertThat(piece.mirror(board).mirror(board)).isEqualTo(piece);
    }

    @Test
    void movesRightAndUp() {
        assertThat(T.move(2, -3)).isEqualTo(T.move(new Offset(2, -3))).hasToString("T:north:6:-2");
    }

    @Test
    void everyPartCountsForEquality() {
        assertThat(T).isNotEqualTo(T.toString());
        for (String other : List.of("L:north:4:1", "T:east:4:1", "T:north:5:1", "T:north:4:2")) {
            assertThat(T).isNotEqualTo(Piece.parse(other));
        }
    }

    @Test
    void piecesOfOneBoardHaveDistinctHashCodes() {
        Set<Integer> hashes = new HashSet<>();
        for (int i = 0; i < 28 * 400; i++) {
            hashes.add(Piece.of(Tetromino.values()[i % 7], Orientation.values()[i / 7 % 4], i / 28 % 10, i / 280)
                    .hashCode());
        }
        assertThat(hashes).hasSize(28 * 400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t:NORTH:4:1", "T:n:4:1", "T:0:+4:01", " T : North : 4 : 1\r\n", "\uFEFFT:N:4:1\u00A0"})
    void readsTextAsPeopleTypeIt(String text) {
        assertThat(Piece.parse(text)).isEqualTo(T);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "T", "T:north", "T:north:4", "T:north:4:1:0", "T north 4 1"})
    void refusesTextWithoutFourParts(String text) {
        assertThat(refusalOf(() -> Piece.parse(text)))
                .isEqualTo("piece '" + text
                        + "' does not have four parts; write type:orientation:x:y, such as T:north:4:1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        Q:north:4:1           | unknown piece type 'Q'; use I, O, T, L, J, S or Z
        :north:4:1            | unknown piece type ''; use I
        T:up:4:1              | unknown orientation 'up'; use north, east, south or west
        T:north::1            | x is ''; use a whole number from -10000 to 10000
        T:north:4.5:1         | x is '4.5'; use a whole number
        T:north:4:-           | y is '-'; use a whole number
        T:north:10001:1       | x is '10001'; use a whole number
        T:north:4:-10001      | y is '-10001'; use a whole number
        T:north:2147483647:1  | x is '2147483647'; use a whole number
        T:north:4294967300:1  | x is '4294967300'; use a whole number
        T:north:4:18446744073709551617 | y is '18446744073709551617'; use a whole number
        """)
    void namesThePartThatIsWrong(String text, String fault) {
        assertThat(refusalOf(() -> Piece.parse(text))).startsWith("piece '" + text + "': " + fault);
    }

    @Test
    void theLimitItselfIsAllowed() {
        Piece corner = Piece.parse("I:north:10000:-10000");
        assertThat(corner.move(-20_000, 20_000)).isEqualTo(Piece.of(Tetromino.I, NORTH, -10_000, 10_000));
        assertThat(refusalOf(() -> corner.turnInBox(CLOCKWISE))).isEqualTo("piece x is 10001; use -10000 to 10000");
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MAX_VALUE, Integer.MIN_VALUE, 65_540, -10_010})
    void coordinatesDoNotWrapRound(int far) {
        assertThat(refusalOf(() -> Piece.of(Tetromino.T, NORTH, far, 0))).startsWith("piece x is " + far + ";");
        assertThat(refusalOf(() -> Piece.of(Tetromino.T, NORTH, 0, far))).startsWith("piece y is " + far + ";");
        assertThat(refusalOf(() -> T.move(far, 0))).startsWith("piece x is " + (far + 4L) + ";");
        assertThat(refusalOf(() -> T.move(0, far))).startsWith("piece y is " + (far + 1L) + ";");
        assertThat(refusalOf(() -> Piece.ofBounds(Tetromino.T, SOUTH, far, 0))).contains("x is " + (far + 1L));
        assertThat(refusalOf(() -> Piece.ofBounds(Tetromino.T, SOUTH, 0, far))).contains("y is " + (far + 1L));
    }
}
