package io.github.minokick.internal.diagnosis;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Offset;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.compare.Specimens;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    /** The same mistake must be named whether the lists can be read, watched or only inferred. */
    private static void assertCause(RotationSystem faulty, String cause, String words) {
        for (RotationSystem candidate : List.of(faulty, Specimens.askingFits(faulty), Specimens.casting(faulty))) {
            Diagnosis diagnosis = diagnose(candidate);
            assertThat(diagnosis.causeIds()).containsExactly(cause);
            assertThat(diagnosis.toString()).contains(words);
        }
    }

    private static Diagnosis diagnose(RotationSystem candidate) {
        return Comparison.of(SRS, candidate)
                .withField(10, 16)
                .withPieces(Tetromino.I, Tetromino.T)
                .withSamples(20)
                .report()
                .diagnosis();
    }

    private static KickTable withList(String types, String transitions, String kicks) {
        return SRS.toBuilder("mine", YAxis.UP).kicks(types, transitions, kicks).build();
    }

    @Test
    void namesAFlippedAxis() {
        assertCause(
                Specimens.table(row -> SRS.kicks(row).stream()
                        .map(kick -> new Offset(kick.dx(), -kick.dy()))
                        .toList()),
                "y-flipped",
                "y is flipped in the kicks of I T;");
        assertCause(
                Specimens.table(row -> SRS.kicks(row).stream()
                        .map(kick -> new Offset(-kick.dx(), kick.dy()))
                        .toList()),
                "x-flipped",
                "x is flipped");
    }

    @Test
    void namesAFlippedAxisInATableOfOffsets() {
        KickTable flipped = Specimens.table(row -> SRS.kicks(row).stream()
                .map(kick -> new Offset(
                        kick.dx(), -kick.dy() - 2 * SRS.baseShift(row).dy()))
                .toList());

        assertCause(flipped, "y-flipped", "y is flipped in the kicks of I T;");
    }

    @Test
    void namesClockwiseListsHoweverTheyAreLookedUp() {
        assertCause(
                Specimens.table(row -> SRS.kicks(new Transition(row.type(), row.from(), Turn.CLOCKWISE))),
                "clockwise-lists",
                "counter-clockwise turns use the clockwise lists for I T.");
        assertCause(
                Specimens.table(row -> SRS.kicks(row.turn() == Turn.CLOCKWISE ? row : row.opposite())),
                "clockwise-lists",
                "for I T.");
    }

    @Test
    void namesAnIThatUsesTheOtherTable() {
        assertCause(
                Specimens.table(row -> SRS.kicks(new Transition(Tetromino.T, row.from(), row.turn()))),
                "i-uses-other-table",
                "I uses the other pieces' table");
    }

    /** A kick file holds whole movements of the centre, so there a list is borrowed or flipped with its base shift. */
    @Test
    void namesMistakesInWholeMovements() {
        assertCause(
                moving(row -> movements(new Transition(Tetromino.J, row.from(), row.turn()))),
                "i-uses-other-table",
                "I uses");
        assertCause(
                moving(row -> movements(new Transition(row.type(), row.from(), Turn.CLOCKWISE))),
                "clockwise-lists",
                "for I T.");
        assertCause(
                moving(row -> movements(row).map(move -> new Offset(-move.dx(), move.dy()))), "x-flipped", "of I T;");
    }

    private static Stream<Offset> movements(Transition row) {
        return SRS.kicks(row).stream().map(SRS.baseShift(row)::plus);
    }

    private static KickTable moving(Function<Transition, Stream<Offset>> movements) {
        return Specimens.table(row ->
                movements.apply(row).map(move -> move.minus(SRS.baseShift(row))).toList());
    }

    @Test
    void saysHowAKickFileWritesAWrongEntry() {
        assertThat(diagnose(withList("I", "NE", "(0,0) (-2,0) (1,0) (-2,1) (1,2)"))
                        .toString())
                .contains("in a kick file, add (1,0) for I.NE.");
    }

    @Test
    void doesNotSeeASwapInAListOfOne() {
        Comparison comparison = Comparison.of(RotationSystems.asc(), SRS)
                .withPieces(Tetromino.O)
                .withTurns(Turn.CLOCKWISE);
        assertThat(comparison.report().diagnosis().causeIds()).doesNotContain("tests-swapped");
    }

    @Test
    void tryingTheUnkickedTurnTwiceIsNoFurtherMistake() {
        KickTable faulty = withList("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (1,-2)");
        RotationSystem careful = (field, piece, turn) -> field.fits(piece.turnInBox(turn))
                ? Rotation.of(piece, piece.turnInBox(turn))
                : faulty.rotate(field, piece, turn);
        assertCause(careful, "wrong-entry", "(1,-2) should be (-1,-2)");
    }

    @Test
    void answeringABlockedTurnWithTheStartIsAMatterOfNames() {
        RotationSystem never = (field, piece, turn) ->
                Rotation.of(piece, SRS.rotate(field, piece, turn).piece());
        assertThat(diagnose(Specimens.casting(never)).causeIds()).containsExactly("same-cells");
    }

    @Test
    void namesTwoMistakesThatAreStacked() {
        KickTable both = Specimens.table(row -> SRS.kicks(new Transition(Tetromino.J, row.from(), row.turn())).stream()
                .map(kick -> new Offset(kick.dx(), -kick.dy()))
                .toList());
        Comparison comparison = Comparison.of(SRS, Specimens.casting(both))
                .withPieces(Tetromino.I, Tetromino.J)
                .withSamples(0);

        assertThat(comparison.report().diagnosis().causeIds()).containsExactly("y-flipped", "i-uses-other-table");
    }

    @Test
    void namesMistakesInOneList() {
        assertCause(
                withList("I", "NE", "(0,0) (1,0) (-2,0) (-2,-1) (1,2)"),
                "tests-swapped",
                "swapped in I.NE: (-2,0) should come before (1,0)");
        assertCause(
                withList("I", "NE WS", "(0,0) (-2,0) (1,0) (-2,1) (1,2)"),
                "wrong-entry",
                "in I.NE I.WS: (-2,1) should be (-2,-1)");
        assertCause(withList("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2)"), "missing-test", "missing in T.NE: (-1,-2)");
        assertCause(withList("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (-1,-2) (2,0)"), "extra-test", "in T.NE: (2,0)");
    }

    @Test
    void namesNoKicksAndTheCataloguedSystem() {
        assertCause(RotationSystems.noKicks(), "no-kicks", "no kicks for I T");
        assertThat(diagnose(Specimens.askingFits(RotationSystems.arikaSrs())).toString())
                .contains("is proved equal to arika-srs");
        assertThat(diagnose(Specimens.casting(RotationSystems.wallOffset())).toString())
                .contains("was not told apart from wall-offset.");
        assertThat(diagnose(Specimens.askingFits(SRS)).sameAs()).contains("srs");
        assertThat(diagnose(withList("T", "NE", "(0,0)")).sameAs()).isEmpty();
    }

    @Test
    void recoversTheIfChainsListsAndNamesNoCause() {
        RotationSystem chain = RotationSystems.srsIfChain();
        for (RotationSystem candidate : List.of(chain, Specimens.casting(chain))) {
            Diagnosis diagnosis = diagnose(candidate);
            Diagnosis.KickLists row = diagnosis.rows().stream()
                    .filter(each -> each.label().startsWith("I.ES"))
                    .findFirst()
                    .orElseThrow();

            assertThat(row.candidate().orElseThrow()).hasToString("[(0,0), (-1,0), (2,0), (-1,1), (2,-2)]");
            assertThat(row.reference().orElseThrow()).hasToString("[(0,0), (-1,0), (2,0), (-1,2), (2,-1)]");
            assertThat(diagnosis.causeIds()).isEmpty();
            assertThat(row.label().contains("inferred")).isEqualTo(candidate != chain);
        }
    }

    @Test
    void findsNoFixedListWhereThereIsNone() {
        // The box of a piece that lies flat never overhangs a wall, so its list is (0,0).
        assertThat(diagnose(RotationSystems.wallOffset()).rows())
                .filteredOn(row -> row.candidate().isEmpty())
                .extracting(Diagnosis.KickLists::label)
                .containsExactly("I.ES", "I.EN", "I.WN", "I.WS", "T.ES T.EN", "T.WN T.WS");
    }
}
