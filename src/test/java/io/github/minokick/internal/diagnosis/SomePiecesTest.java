package io.github.minokick.internal.diagnosis;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Specimens;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A fault that only some pieces have is named, and for those alone. */
class SomePiecesTest {
    private static final RotationSystem NO_KICKS = RotationSystems.noKicks();
    private static final String REVERSED = "; the code turns counter-clockwise when asked for clockwise.";

    private static List<String> explain(RotationSystem ofL, RotationSystem ofTheRest) {
        RotationSystem game =
                (field, piece, turn) -> (piece.type() == Tetromino.L ? ofL : ofTheRest).rotate(field, piece, turn);
        return Comparison.of(SRS, game)
                .withField(8, 12)
                .withPieces(Tetromino.I, Tetromino.T, Tetromino.L)
                .withSamples(20)
                .report()
                .diagnosis()
                .explanations();
    }

    private static RotationSystem reversed(RotationSystem system) {
        return (field, piece, turn) -> system.rotate(field, piece, turn.opposite());
    }

    @Test
    void onePieceTurnsTheWrongWay() {
        assertThat(explain(reversed(SRS), SRS)).containsExactly("Likely cause: turns reversed for L" + REVERSED);
        assertThat(explain(reversed(NO_KICKS), NO_KICKS))
                .containsExactly("Likely cause: turns reversed for L" + REVERSED, "Likely cause: no kicks for I T L.");
    }

    @Test
    void allButOneDo() {
        assertThat(explain(NO_KICKS, reversed(SRS)))
                .containsExactly("Likely cause: turns reversed for I T" + REVERSED, "Likely cause: no kicks for L.");
    }

    @Test
    void oneIgnoresTheDirectionAndTheRestReverseIt() {
        assertThat(explain((field, piece, turn) -> SRS.rotate(field, piece, Turn.CLOCKWISE), reversed(SRS)))
                .satisfiesExactly(
                        first -> assertThat(first).contains("turns reversed for I T;"),
                        second -> assertThat(second).contains("the direction is ignored for L;"));
    }

    @Test
    void onePiecesStatesRunCounterClockwise() {
        assertThat(explain(Specimens.STATES_REVERSED, SRS))
                .containsExactly(
                        "Likely cause: turns reversed for L; the code's states run counter-clockwise.",
                        "Likely cause: no kicks for L.");
    }

    @Test
    void aReversedPieceThatNoModelExplainsIsNotNamed() {
        RotationSystem byParity =
                (field, piece, turn) -> (piece.x() % 2 == 0 ? SRS : NO_KICKS).rotate(field, piece, turn);

        assertThat(explain(reversed(byParity), NO_KICKS))
                .containsExactly(
                        "Likely cause: no kicks for I T.",
                        "That gives every answer for I T. No cause was found for L.");
    }

    @Test
    void anotherSystemIsNamedBeforeItsFault() {
        RotationSystem nes = RotationSystems.nes();

        assertThat(explain(reversed(nes), nes))
                .containsExactly(
                        "The candidate is nes, not srs. It differs from nes only as follows.",
                        "Likely cause: turns reversed for L" + REVERSED);
    }

    /** Pushes a piece in from the walls, and then tries each step upward. */
    private static RotationSystem nudging(int... steps) {
        return (field, piece, turn) -> {
            Piece turned = piece.turnInBox(turn);
            int push = Math.max(0, -turned.minX()) - Math.max(0, turned.maxX() + 1 - field.width());
            for (int step : steps) {
                if (field.fits(turned.move(push, step))) {
                    return Rotation.of(piece, turned.move(push, step));
                }
            }
            return Rotation.blocked(piece);
        };
    }

    @Test
    void aNudgeIsSaidToBeTheOnlyKickOnlyIfItIs() {
        assertThat(explain(nudging(0), nudging(0)))
                .last()
                .asString()
                .endsWith("not by a list of kicks, and makes no kick among filled cells.");
        assertThat(explain(nudging(0, 1), nudging(0)))
                .anyMatch(sentence -> sentence.endsWith("not by a list of kicks."))
                .contains("Likely cause: no kicks for I T.");
    }
}
