package io.github.minokick.internal.diagnosis;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes that a mirror image, or a few of them, could imitate are named for what they are. */
class TypedTablesTest {
    private static Diagnosis diagnose(RotationSystem game) {
        return Comparison.of(SRS, game)
                .withField(8, 12)
                .withPieces(Tetromino.I, Tetromino.T, Tetromino.S)
                .withSamples(20)
                .report()
                .diagnosis();
    }

    private static RotationSystem game(Function<Transition, List<Offset>> lists) {
        return (field, piece, turn) -> lists.apply(new Transition(piece.type(), piece.orientation(), turn)).stream()
                .map(kick -> piece.turnInBox(turn).move(kick))
                .filter(field::fits)
                .findFirst()
                .map(end -> Rotation.of(piece, end))
                .orElse(Rotation.blocked(piece));
    }

    private static Transition clockwise(Transition row, Orientation from) {
        return new Transition(row.type(), from, Turn.CLOCKWISE);
    }

    private static List<Offset> scaled(List<Offset> kicks, int x, int y) {
        return kicks.stream()
                .map(kick -> new Offset(x * kick.dx(), y * kick.dy()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"-1, of the old state", "1, only dx negated"})
    void counterClockwiseListsMadeWronglyFromClockwiseOnesAreOneFault(int y, String words) {
        Diagnosis diagnosis = diagnose(game(row ->
                row.turn() == Turn.CLOCKWISE ? SRS.kicks(row) : scaled(SRS.kicks(clockwise(row, row.from())), -1, y)));

        assertThat(diagnosis.causeIds()).containsExactly("clockwise-lists");
        assertThat(diagnosis.explanations()).singleElement().asString().contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (0,0) (-1,0) (2,0) (2,1) (-1,-2) | (0,0) (2,0) (-1,0) (-1,1) (2,-1) | y-flipped clockwise-lists wrong-list
        (0,0) (0,1) (0,2)                | (0,0) (3,0) (0,-1)               | y-flipped clockwise-lists
        """)
    void wrongRowsForIDoNotMakeAFlippedTableAnUpsideDownBoard(String east, String south, String ids) {
        KickTable typed = SRS.toBuilder("typed", YAxis.UP)
                .kicks("I", "ES", east)
                .kicks("I", "SW", south)
                .build();

        assertThat(diagnose(game(row -> scaled(typed.kicks(clockwise(row, row.from())), 1, -1)))
                        .causeIds())
                .containsExactlyInAnyOrder(ids.split(" "));
    }

    @Test
    void aBlockedTurnThatIsUndoneTheWrongWayHidesNoOtherFault() {
        KickTable typo = SRS.toBuilder("typo", YAxis.UP)
                .kicks("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (1,-2)")
                .build();
        Diagnosis diagnosis = diagnose((field, piece, turn) -> {
            Rotation rotation = typo.rotate(field, piece, turn);
            Piece twice = piece.turnInBox(Turn.HALF);
            boolean isSound = turn == Turn.CLOCKWISE || piece.type() != Tetromino.I;
            return rotation.turned() || isSound ? rotation : Rotation.of(piece, twice);
        });

        assertThat(diagnosis.causeIds()).containsExactly("wrong-entry");
        assertThat(diagnosis.toString()).contains("No cause was found for ");
    }

    @Test
    void aKnownSystemWithAFaultOfItsCollisionTestIsToldSoFirst() {
        RotationSystem nes = RotationSystems.nes();
        Diagnosis diagnosis = diagnose((field, piece, turn) -> {
            Rotation rotation = nes.rotate(field, piece, turn);
            return rotation.piece().minX() > 0 ? rotation : Rotation.blocked(piece);
        });

        assertThat(diagnosis.explanations().get(0)).startsWith("The candidate is " + nes.name() + ", not srs");
        assertThat(diagnosis.causeIds()).containsExactly("edge-off-by-one");
    }
}
