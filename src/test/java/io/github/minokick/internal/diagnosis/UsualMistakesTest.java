package io.github.minokick.internal.diagnosis;

import static io.github.minokick.compare.Specimens.SRS;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.compare.FaultyGame;
import io.github.minokick.compare.FaultyGame.Fault;
import io.github.minokick.compare.FaultyGame.Style;
import io.github.minokick.compare.Specimens;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each usual mistake is named, alone or beside another, however the code is written, and nothing else is. */
class UsualMistakesTest {
    private static Comparison comparison(RotationSystem candidate) {
        return Comparison.of(SRS, candidate)
                .withField(10, 20)
                .withPieces(Tetromino.I, Tetromino.O, Tetromino.T)
                .withSamples(20);
    }

    private static Diagnosis diagnose(RotationSystem candidate) {
        return comparison(candidate).report().diagnosis();
    }

    /** Every fault, and a sixth of the pairs in one. {@code -DallPairs=true} tries all in all. */
    static List<Arguments> games() {
        List<Arguments> games = new ArrayList<>();
        // Two other faults, each in only some lists, give the same answers as either of these pairs.
        games.add(Arguments.of(Style.ASKS_FITS, EnumSet.of(Fault.CLOCKWISE_LISTS, Fault.NO_I_TABLE)));
        games.add(Arguments.of(Style.ASKS_FITS, EnumSet.of(Fault.Y_FLIPPED, Fault.NEW_STATE)));
        for (Fault first : Fault.values()) {
            for (Fault second : EnumSet.range(first, Fault.TYPO)) {
                for (Style style : Style.values()) {
                    boolean chosen = (first.ordinal() * 4 + second.ordinal()) % 17 == style.ordinal()
                            || Boolean.getBoolean("allPairs");
                    if ((first == second && (first.ordinal() % 3 == style.ordinal() || Boolean.getBoolean("allPairs")))
                            || (chosen && first.goesWith(second))) {
                        games.add(Arguments.of(style, EnumSet.of(first, second)));
                    }
                }
            }
        }
        return games;
    }

    @ParameterizedTest
    @MethodSource("games")
    void namesJustTheFaultsThatWerePlanted(Style style, Set<Fault> faults) {
        ComparisonReport report = comparison(new FaultyGame(style, faults))
                .withPieces(Tetromino.I, Tetromino.O, Tetromino.T, Tetromino.J)
                .withField(8, 20)
                .report();

        assertThat(report.diagnosis().causeIds())
                .as("%s %s: %s", style, faults, report.diagnosis())
                .isEqualTo(faults.stream().flatMap(fault -> fault.ids.stream()).collect(toSet()));
        assertThat(report.toString().lines()).hasSizeLessThanOrEqualTo(60);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        REVERSED          | turns reversed for I O T;
        UPSIDE_DOWN       | board upside down;
        CORNER_FOR_CENTRE | centre shifted for I O T;
        PIVOTS_ON_A_CELL  | centre shifted for I O;
        OPEN_TOP          | open top;
        FIXED_HEIGHT      | another field size than the one compared: the code keeps to 10x16;
        SIDEWAYS          | sideways kicks only, one list for everything, for I T: (0,0) (-1,0) (1,0) (-2,0) (2,0).
        NUDGE             | a nudge off the edges for I T;
        """)
    void saysItInOneSentence(Fault fault, String words) {
        assertThat(diagnose(new FaultyGame(Style.ASKS_FITS, Set.of(fault))).explanations())
                .filteredOn(sentence -> sentence.startsWith("Likely cause: "))
                .singleElement()
                .asString()
                .startsWith("Likely cause: " + words);
    }

    @Test
    void rowsOfTextThatWereNotReversedAreUpsideDown() {
        RotationSystem unreversed = (field, piece, turn) -> {
            Board board = (Board) field;
            Grid read = Playfield.yUp(
                    10, 20, (x, y) -> y < board.stackHeight() && board.isSolid(x, board.stackHeight() - 1 - y));
            return SRS.rotate(read, piece, turn);
        };

        assertThat(diagnose(unreversed).causeIds()).containsExactly("board-upside-down");
    }

    @Test
    void aGameThatIsFlippedWithItsPiecesIsUpsideDown() {
        RotationSystem byCentre = (field, piece, turn) -> {
            UnaryOperator<Piece> flip = p -> Piece.of(p.type(), p.orientation(), p.x(), field.height() - 1 - p.y());
            Rotation rotation = SRS.rotate(Playfield.yDown(10, 20, field::isSolid), flip.apply(piece), turn);
            return rotation.turned() ? Rotation.of(piece, flip.apply(rotation.piece())) : Rotation.blocked(piece);
        };

        for (RotationSystem system : List.of(byCentre, reflected(false), reflected(true))) {
            assertThat(diagnose(system).causeIds()).containsExactly("board-upside-down");
        }
    }

    /** SRS on the same cells of a field that is upside down. The opposite turn makes up for the reflection. */
    private static RotationSystem reflected(boolean turnsSwapped) {
        return (field, piece, turn) -> {
            UnaryOperator<Piece> flip = p -> Piece.ofBounds(
                    p.type().mirror(),
                    p.orientation().mirror().turn(Turn.HALF),
                    p.minX(),
                    field.height() - 1 - p.maxY());
            Grid view = Playfield.yDown(field.width(), field.height(), field::isSolid);
            Rotation rotation = SRS.rotate(view, flip.apply(piece), turnsSwapped ? turn.opposite() : turn);
            return rotation.turned() ? Rotation.of(piece, flip.apply(rotation.piece())) : Rotation.blocked(piece);
        };
    }

    @Test
    void statesThatRunCounterClockwiseAreReversedTurns() {
        assertThat(diagnose(Specimens.STATES_REVERSED).causeIds()).containsExactly("turns-reversed", "no-kicks");
    }

    @Test
    void aTableWithTheListsOfTheOppositeTurnsHasReversedTurns() {
        KickTable table = Specimens.table(row ->
                SRS.kicks(new Transition(row.type(), row.from(), row.turn().opposite())));

        assertThat(diagnose(table).causeIds()).containsExactly("turns-reversed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (0,0)              | centre-shifted no-kicks
        (0,0) (-1,0) (1,0) | centre-shifted sideways-only one-list
        (0,0) (0,1) (1,0)  | centre-shifted one-list
        """)
    void anIThatPivotsOnACellWithTheSameKicksAsTheRestBorrowsNoTable(String kicks, String causes) {
        KickTable table = KickTable.builder("pivots", YAxis.UP)
                .frame("I", "(0,0) (0,0) (0,0) (0,0)")
                .kicks("IJLSTZ", "cw ccw", kicks)
                .build();

        assertThat(diagnose(table).causeIds()).containsExactlyInAnyOrder(causes.split(" "));
    }

    @Test
    void sidewaysKicksThatFollowTheTurnAreNotABorrowedTable() {
        KickTable table = Specimens.table(row -> {
            int dx = row.turn() == Turn.CLOCKWISE ? 1 : -1;
            return List.of(Offset.ZERO, new Offset(dx, 0), new Offset(-dx, 0));
        });

        assertThat(diagnose(table).causeIds()).containsExactly("sideways-only");
    }

    /** The code's own field is at the bottom left, or hangs from the top left as a y-down array does. */
    private static RotationSystem sized(int width, int height, boolean fromTheTop) {
        return (field, piece, turn) -> {
            int floor = fromTheTop ? field.height() - height : 0;
            Grid own = Playfield.yUp(
                    width,
                    height,
                    (x, y) -> x < field.width()
                            && y + floor >= 0
                            && y + floor < field.height()
                            && field.isSolid(x, y + floor));
            Rotation rotation = SRS.rotate(own, piece.move(0, -floor), turn);
            return rotation.turned() ? Rotation.of(piece, rotation.piece().move(0, floor)) : Rotation.blocked(piece);
        };
    }

    @ParameterizedTest
    @CsvSource({"10,12,true", "8,20,false", "10,22,false", "10,40,true", "12,24,false"})
    void measuresTheCodesOwnField(int width, int height, boolean fromTheTop) {
        Diagnosis diagnosis = diagnose(sized(width, height, fromTheTop));

        assertThat(diagnosis.causeIds()).containsExactly("field-size");
        assertThat(diagnosis.toString()).contains("keeps to " + width + "x" + height);
    }

    @Test
    void anArrayThatIsTooSmallForTheFieldIsAnotherSize() {
        RotationSystem copying = (field, piece, turn) -> {
            boolean[][] cells = new boolean[18][10];
            for (int cell = 0; cell < field.width() * field.height(); cell++) {
                cells[cell / field.width()][cell % field.width()] =
                        field.isSolid(cell % field.width(), cell / field.width());
            }
            return SRS.rotate(Playfield.yUp(10, 18, (x, y) -> cells[y][x]), piece, turn);
        };

        assertThat(diagnose(copying).toString()).contains("keeps to 10x18");
    }

    @Test
    void aTurnThatIsNeverMadeIsPointedOutWithoutACause() {
        Diagnosis diagnosis =
                diagnose((field, piece, turn) -> piece.orientation().ordinal() == 0 && turn == Turn.COUNTERCLOCKWISE
                        ? Rotation.blocked(piece)
                        : SRS.rotate(field, piece, turn));

        assertThat(diagnosis.causeIds()).isEmpty();
        assertThat(diagnosis.toString()).startsWith("The code never made the turns of IT.NW, even on an empty board.");
    }

    @Test
    void codeThatChecksNothingHasNoOpenTopOrOtherSize() {
        assertThat(diagnose((field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn)))
                        .causeIds())
                .containsExactly("no-collision-test");
    }

    @Test
    void wrongRowsAreNamedBesideAMisreadTable() {
        KickTable table = Specimens.table(row -> {
            Transition clockwise = new Transition(row.type(), row.from(), Turn.CLOCKWISE);
            List<Offset> kicks = new ArrayList<>(SRS.kicks(clockwise));
            if (clockwise.equals(Transition.parse("I.ES"))) {
                kicks.subList(3, 5).replaceAll(kick -> kick.plus(new Offset(1, 1)));
            }
            return kicks.stream().map(kick -> new Offset(kick.dx(), -kick.dy())).toList();
        });
        Diagnosis diagnosis = diagnose(Specimens.readingCells(table));

        assertThat(diagnosis.causeIds()).containsExactly("y-flipped", "clockwise-lists", "wrong-list");
        assertThat(diagnosis.toString()).contains("several wrong entries in I.ES I.EN.");
    }

    @Test
    void aProgramThatDiesWhileTheCauseIsSoughtKeepsItsVerdict() {
        RotationSystem open = new FaultyGame(Style.READS_CELLS, Set.of(Fault.OPEN_TOP));
        RotationSystem fragile = (field, piece, turn) -> {
            if (field.height() != 20) {
                throw new Abort("the program ended");
            }
            return open.rotate(field, piece, turn);
        };

        assertThat(comparison(fragile).report().toString())
                .startsWith("refuted")
                .contains("the program ended");
    }
}
