package io.github.minokick.polyomino;

import static io.github.minokick.Tetromino.T;
import static java.util.stream.Collectors.joining;
import static net.jqwik.api.Combinators.combine;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Playfield;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import io.github.minokick.testing.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** The symmetry laws, on random shapes and pivots. A failure shrinks toward one cell on an empty board. */
@PropertyDefaults(tries = 400)
class ShapeSymmetryTest {
    private static final int SIDE = 5;
    private static final int WELL = 9;

    /** A shape before it is drawn. Its cells lie in a square of {@link #SIDE}, and need not touch. */
    record Sketch(List<Cell> cells, double pivotX, double pivotY) {
        Polyomino shape() {
            List<String> rows = new ArrayList<>();
            for (int y = SIDE - 1; y >= 0; y--) {
                StringBuilder row = new StringBuilder();
                for (int x = 0; x < SIDE; x++) {
                    row.append(cells.contains(new Cell(x, y)) ? 'X' : '.');
                }
                rows.add(row.toString());
            }
            return Polyomino.of("A", String.join("/", rows), pivotX, pivotY);
        }

        Sketch mirror() {
            return new Sketch(mirrored(cells, SIDE), SIDE - 1 - pivotX, pivotY);
        }
    }

    /** A turn of a piece that fits. */
    record Case(Sketch sketch, Board board, PolyPiece piece, Turn turn) {
        /** The kicks of SRS for T are their own mirror image, and each list is the opposite one negated. */
        PolySystem srs() {
            return PolySystem.empty("srs")
                    .withKicksOf(piece.shape(), RotationSystems.srs(), T)
                    .withKicks(piece.shape(), YAxis.UP, "180", "(0,0)");
        }

        PolyRotation under(PolySystem system) {
            return system.rotate(board, piece, turn);
        }

        PolyRotation backUnder(PolySystem system) {
            return system.rotate(board, under(system).piece(), turn.opposite());
        }

        Case mirror() {
            Sketch image = sketch.mirror();
            PolyPiece flipped = PolyPiece.ofBounds(
                    image.shape(),
                    piece.orientation().mirror(),
                    WELL
                            - piece.minX()
                            - piece.shape().facing(piece.orientation()).width(),
                    piece.minY());
            return new Case(image, board.mirror(), flipped, turn.opposite());
        }
    }

    @Property
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void underSrsKicksATurnFitsCanBeReversedAndIfUnkickedIsUndone(@ForAll("cases") Case turn) {
        PolySystem srs = turn.srs();
        PolyRotation there = turn.under(srs);
        String kind = !there.turned() ? "blocked" : there.test().orElseThrow() == 0 ? "unkicked" : "kicked";
        Statistics.collect(kind);
        Statistics.coverage(seen -> Stream.of("blocked", "unkicked", "kicked")
                .forEach(each -> seen.check(each).percentage(share -> share > 8)));
        assertThat(there.piece().cells()).noneMatch(cell -> turn.board().isSolid(cell.x(), cell.y()));
        if (there.turned()) {
            assertThat(turn.backUnder(srs).turned()).isTrue();
        } else {
            assertThat(there.piece()).isEqualTo(turn.piece());
        }
        if (kind.equals("unkicked")) {
            assertThat(turn.backUnder(srs).piece()).isEqualTo(turn.piece());
        }
    }

    @Property
    void mirroringShapeBoardAndTurnMirrorsTheResult(@ForAll("cases") Case turn) {
        PolyRotation rotation = turn.under(turn.srs());
        PolyRotation image = turn.mirror().under(turn.mirror().srs());
        assertThat(image.test()).isEqualTo(rotation.test());
        assertThat(image.piece().cells())
                .containsExactlyInAnyOrderElementsOf(mirrored(rotation.piece().cells(), WELL));
    }

    @Property
    void aTurnTakesTheFirstKickThatFitsAfterATrueTurnAboutThePivot(
            @ForAll("cases") Case turn, @ForAll("lists") List<Offset> kicks) {
        PolyPiece piece = turn.piece();
        List<Cell> before = turnedAboutPivot(turn.sketch(), piece.orientation());
        List<Cell> after = turnedAboutPivot(turn.sketch(), piece.orientation().turn(turn.turn()));
        Offset place = new Offset(
                piece.minX() - before.stream().mapToInt(Cell::x).min().orElseThrow(),
                piece.minY() - before.stream().mapToInt(Cell::y).min().orElseThrow());
        Optional<Offset> first = kicks.stream()
                .filter(kick -> moved(after, place.plus(kick)).stream()
                        .noneMatch(cell -> turn.board().isSolid(cell.x(), cell.y())))
                .findFirst();
        String text = kicks.stream().map(Offset::toString).collect(joining(" "));
        PolyRotation rotation =
                turn.under(PolySystem.empty("any").withKicks(piece.shape(), YAxis.UP, "cw ccw 180", text));
        assertThat(rotation.kick()).isEqualTo(first);
        assertThat(rotation.piece().cells())
                .containsExactlyInAnyOrderElementsOf(
                        first.map(kick -> moved(after, place.plus(kick))).orElse(moved(before, place)));
    }

    @Property(tries = 150)
    void scalingBoardPieceAndSystemScalesTheResult(@ForAll("cases") Case turn, @ForAll("factors") int factor) {
        Playfield big = Playfield.yUp(
                WELL * factor, WELL * factor, (x, y) -> turn.board().isSolid(x / factor, y / factor));
        PolyRotation rotation = turn.srs().scale(factor).rotate(big, scaled(turn.piece(), factor), turn.turn());
        assertThat(rotation.piece()).isEqualTo(scaled(turn.under(turn.srs()).piece(), factor));
        assertThat(rotation.piece().cells()).hasSize(turn.piece().shape().size() * factor * factor);
    }

    @Property
    void textParsesBack(@ForAll("cases") Case turn) {
        PolyPiece piece = turn.piece().move(-4, -4);
        assertThat(PolyPiece.parse(piece.toString())).isEqualTo(piece).hasSameHashCodeAs(piece);
        assertThat(Polyomino.parse(piece.shape().toString())).isEqualTo(piece.shape());
    }

    private static PolyPiece scaled(PolyPiece piece, int factor) {
        return PolyPiece.ofBounds(
                piece.shape().scale(factor), piece.orientation(), piece.minX() * factor, piece.minY() * factor);
    }

    private static List<Cell> turnedAboutPivot(Sketch sketch, Orientation orientation) {
        List<Cell> cells = new ArrayList<>(sketch.cells());
        double x = sketch.pivotX();
        double y = sketch.pivotY();
        for (int quarter = 0; quarter < orientation.ordinal(); quarter++) {
            cells.replaceAll(cell -> new Cell((int) (x + (cell.y() - y)), (int) (y - (cell.x() - x))));
        }
        return cells;
    }

    private static List<Cell> moved(List<Cell> cells, Offset by) {
        return cells.stream()
                .map(cell -> new Cell(cell.x() + by.dx(), cell.y() + by.dy()))
                .toList();
    }

    private static List<Cell> mirrored(List<Cell> cells, int width) {
        return cells.stream()
                .map(cell -> new Cell(width - 1 - cell.x(), cell.y()))
                .toList();
    }

    private static Arbitrary<Cell> cellsWithin(int side) {
        return combine(Choices.below(side), Choices.below(side)).as(Cell::new);
    }

    @Provide
    Arbitrary<Case> cases() {
        Arbitrary<Sketch> sketches = combine(
                        cellsWithin(SIDE).list().ofMinSize(1).ofMaxSize(8), cellsWithin(SIDE), Choices.below(2))
                .as((cells, pivot, half) ->
                        new Sketch(cells.stream().distinct().toList(), pivot.x() - half / 2.0, pivot.y() - half / 2.0));
        Arbitrary<List<Cell>> rubble =
                cellsWithin(WELL).list().ofMaxSize(25).withSizeDistribution(RandomDistribution.uniform());
        return combine(sketches, Choices.among(Orientation.class), cellsWithin(WELL), rubble, Choices.among(Turn.class))
                .as((sketch, way, place, filled, turn) -> {
                    Polyomino shape = sketch.shape();
                    ShapeBox box = shape.facing(way);
                    PolyPiece piece = PolyPiece.ofBounds(
                            shape, way, place.x() % (WELL + 1 - box.width()), place.y() % (WELL + 1 - box.height()));
                    List<Cell> free = piece.cells();
                    Playfield field = Playfield.yUp(
                            WELL, WELL, (x, y) -> filled.contains(new Cell(x, y)) && !free.contains(new Cell(x, y)));
                    return new Case(sketch, Board.copyOf(field), piece, turn);
                });
    }

    @Provide
    Arbitrary<List<Offset>> lists() {
        Arbitrary<Integer> distances = Choices.among(List.of(0, 1, -1, 2, -2, 3, -3));
        return combine(distances, distances).as(Offset::new).list().ofMinSize(1).ofMaxSize(10);
    }

    @Provide
    Arbitrary<Integer> factors() {
        return Choices.among(List.of(1, 2, 3));
    }
}
