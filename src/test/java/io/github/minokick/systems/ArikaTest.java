package io.github.minokick.systems;

import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;
import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** Holds {@code ars} and {@code ars-ti} equal to a reference, which picks its kicks before it tries any. */
class ArikaTest {
    private static final Offset RIGHT = new Offset(1, 0);
    private static final Offset LEFT = new Offset(-1, 0);
    private static final Offset UP = new Offset(0, 1);

    private enum Game {
        TGM,
        TGM3,
        TGM3_AFTER_A_FLOOR_KICK
    }

    private static Offset frame(Tetromino type, Orientation orientation) {
        int[] points = switch (type) {
            case J, L, T -> new int[] {0, -1, 0, 0, 0, 0, 0, 0};
            case S -> new int[] {0, -1, -1, 0, 0, 0, 0, 0};
            case Z -> new int[] {0, -1, 0, 0, 0, 0, 1, 0};
            case I -> new int[] {0, 0, 1, 0, 1, 0, 1, -1};
            case O -> new int[] {0, 0, 0, 1, 1, 1, 1, 0};
        };
        return new Offset(points[2 * orientation.ordinal()], points[2 * orientation.ordinal() + 1]);
    }

    private static Rotation model(Game game, Playfield field, Piece start, Turn turn) {
        Orientation to = start.orientation().turn(turn);
        Piece base = Piece.of(start.type(), to, start.x(), start.y())
                .move(frame(start.type(), to).minus(frame(start.type(), start.orientation())));
        List<Offset> tests = new ArrayList<>(List.of(Offset.ZERO));
        tests.addAll(kicks(game, field, start, base));
        for (int test = 0; test < tests.size(); test++) {
            if (field.fits(base.move(tests.get(test)))) {
                return Rotation.of(start, base.move(tests.get(test))).withKick(test, tests.get(test));
            }
        }
        return Rotation.blocked(start);
    }

    private static List<Offset> kicks(Game game, Playfield field, Piece start, Piece base) {
        boolean fromFlat = start.orientation() == NORTH || start.orientation() == SOUTH;
        boolean mayRise = game == Game.TGM3 && !field.fits(start.move(0, -1));
        boolean touching = !field.fits(start.move(LEFT)) || !field.fits(start.move(RIGHT));
        if (start.type() == Tetromino.I && fromFlat) {
            return mayRise ? List.of(UP, new Offset(0, 2)) : List.of();
        }
        if (start.type() == Tetromino.I) {
            return game != Game.TGM && touching ? List.of(RIGHT, new Offset(2, 0), LEFT) : List.of();
        }
        if (start.type() == Tetromino.O
                || ("JLT".contains(start.type().name()) && fromFlat && centreFirst(field, base))) {
            return List.of();
        }
        return start.type() == Tetromino.T && base.orientation() == NORTH && mayRise
                ? List.of(RIGHT, LEFT, UP)
                : List.of(RIGHT, LEFT);
    }

    private static boolean centreFirst(Playfield field, Piece base) {
        for (int y = base.maxY(); y >= base.minY(); y--) {
            for (int x = base.minX(); x <= base.maxX(); x++) {
                if (base.cells().contains(new Cell(x, y)) && field.isSolid(x, y)) {
                    return x == base.x();
                }
            }
        }
        return false;
    }

    @Provide
    Arbitrary<TurnCase> cases() {
        return TurnCases.quarterTurnsOf("IIITTTJLSZO");
    }

    @Property(seed = "150", tries = 2000)
    void arsAgreesWithTheModel(@ForAll("cases") TurnCase turn) {
        Rotation rotation = turn.under(RotationSystems.ars());
        assertThat(rotation).isEqualTo(model(Game.TGM, turn.plain(), turn.piece(), turn.turn()));
        assertThat(RotationSystems.ars().after(rotation)).isEqualTo(RotationSystems.ars());
    }

    enum Move {
        RIGHT,
        LEFT,
        RIGHT_AND_DROP,
        LEFT_AND_DROP
    }

    @Property(seed = "151", tries = 2000)
    @StatisticsReport(onFailureOnly = true)
    void arsTiAgreesWithTheModelThroughAPiecesWholeLife(
            @ForAll("cases") TurnCase first, @ForAll @Size(8) List<Move> moves) {
        RotationSystem system = RotationSystems.arsTi();
        Game game = Game.TGM3;
        Piece piece = first.piece();
        for (Move move : moves) {
            Turn turn = move == Move.RIGHT || move == Move.RIGHT_AND_DROP ? CLOCKWISE : COUNTERCLOCKWISE;
            Rotation expected = model(game, first.plain(), piece, turn);
            Rotation rotation = system.rotate(first.board(), piece, turn);
            assertThat(rotation).as("%s of %s, %s", move, piece, game).isEqualTo(expected);
            if (expected.kick().orElse(Offset.ZERO).dy() > 0) {
                Statistics.collect(piece.type() + " rose");
                game = Game.TGM3_AFTER_A_FLOOR_KICK;
            } else if (!expected.equals(model(Game.TGM3, first.plain(), piece, turn))) {
                Statistics.collect(piece.type() + " had risen");
            }
            system = system.after(rotation);
            piece = move == Move.RIGHT || move == Move.LEFT
                    ? rotation.piece()
                    : first.board().drop(rotation.piece());
        }
        Statistics.coverage(coverage -> Stream.of("I rose", "T rose", "I had risen", "T had risen")
                .forEach(kind -> coverage.check(kind).count(count -> count >= 5)));
    }

    @Test
    void onlyTheFirstSolidCellCountsForTheCentreColumnRule() {
        Piece flat = Piece.parse("J:south:4:1");
        RotationSystem ars = RotationSystems.ars();
        Board centre = Board.parse("....X...../........../..........");
        assertThat(ars.rotate(centre, flat, COUNTERCLOCKWISE).turned()).isFalse();
        Board centreThenSide = Board.parse("....XX..../........../..........");
        assertThat(ars.rotate(centreThenSide, flat, COUNTERCLOCKWISE).turned()).isFalse();
        assertThat(ars.rotate(Board.parse("...X....../........../....X....."), Piece.parse("L:south:4:1"), CLOCKWISE)
                        .kick())
                .hasValue(RIGHT);
    }

    @Test
    void eachPieceGetsOneFloorKick() {
        Board board = Board.empty();
        Piece onFloor = Piece.parse("I:north:4:0");
        RotationSystem fresh = RotationSystems.arsTi();
        Rotation rise = fresh.rotate(board, onFloor, CLOCKWISE);
        assertThat(rise).hasToString("I:north:4:0 -> I:east:5:2 by test 2 (0,2)");
        RotationSystem spent = fresh.after(rise);
        assertThat(spent.rotate(board, onFloor, CLOCKWISE).turned()).isFalse();
        assertThat(spent).isNotEqualTo(fresh).isEqualTo(fresh.after(rise)).hasToString("ars-ti");
        assertThat(fresh.rotate(board, onFloor, CLOCKWISE)).isEqualTo(rise);
    }
}
