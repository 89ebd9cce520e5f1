package io.github.minokick.systems;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static io.github.minokick.Turn.HALF;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest {
    private static final Board EMPTY = Board.empty();
    private static final Piece I_ON_FLOOR = Piece.parse("I:north:4:0");
    private static final KickTable SRS = RotationSystems.srs();
    private static final RotationSystem UNDOING = RotationSystems.withUndo(SRS);
    private static final Rotation LEFT = UNDOING.rotate(EMPTY, I_ON_FLOOR, COUNTERCLOCKWISE);

    @Test
    void undoBringsTheAuthorsIHome() {
        assertThat(UNDOING.after(LEFT).rotate(EMPTY, LEFT.piece(), CLOCKWISE))
                .isEqualTo(Rotation.of(LEFT.piece(), I_ON_FLOOR));
    }

    @Test
    void undoIsSetAsideByAnotherTurnAShiftOrAFilledStart() {
        RotationSystem system = UNDOING.after(LEFT);
        Piece turned = LEFT.piece();
        Board filled = EMPTY.withFilled(6, 0);
        assertThat(system.rotate(EMPTY, turned, COUNTERCLOCKWISE))
                .isEqualTo(SRS.rotate(EMPTY, turned, COUNTERCLOCKWISE));
        assertThat(system.rotate(EMPTY, turned.move(1, 0), CLOCKWISE))
                .isEqualTo(SRS.rotate(EMPTY, turned.move(1, 0), CLOCKWISE));
        assertThat(system.rotate(filled, turned, CLOCKWISE)).isEqualTo(SRS.rotate(filled, turned, CLOCKWISE));
    }

    @Test
    void undoOutlastsABlockedTurn() {
        RotationSystem system = UNDOING.after(LEFT);
        system = system.after(system.rotate(EMPTY, LEFT.piece(), HALF));
        assertThat(system.rotate(EMPTY, LEFT.piece(), CLOCKWISE).piece()).isEqualTo(I_ON_FLOOR);
    }

    @Test
    void undoKeepsTheInnerAnswerWhereThatGoesBackByItself() {
        Rotation there = UNDOING.rotate(EMPTY, Piece.parse("T:north:4:9"), CLOCKWISE);
        assertThat(UNDOING.after(there)
                        .rotate(EMPTY, there.piece(), COUNTERCLOCKWISE)
                        .test())
                .hasValue(0);
    }

    @Test
    void undoTakesARotationThatTheGameRebuiltFromItsPieces() {
        assertThat(UNDOING.after(Rotation.of(I_ON_FLOOR, LEFT.piece()))).isEqualTo(UNDOING.after(LEFT));
        assertThat(UNDOING.after(LEFT).after(Rotation.of(I_ON_FLOOR, I_ON_FLOOR)))
                .isEqualTo(UNDOING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cw", "ccw"})
    void undoWorksOnALambdaWhosePiecesHaveTwoStates(String id) {
        Turn turn = Turn.parse(id);
        RotationSystem system = RotationSystems.withUndo((field, piece, any) -> Rotation.of(
                piece, Piece.of(piece.type(), piece.orientation() == NORTH ? EAST : NORTH, piece.x() + 1, 9)));
        Piece start = Piece.parse("S:north:4:9");
        Rotation there = system.rotate(EMPTY, start, turn);
        assertThat(system.after(there)
                        .rotate(EMPTY, there.piece(), turn.opposite())
                        .piece())
                .isEqualTo(start);
        assertThat(system.after(there).rotate(EMPTY, there.piece(), turn).piece())
                .isNotEqualTo(start);
    }

    @Test
    void equalRotationsLeadToEqualStates() {
        RotationSystem twoStates = (field, piece, any) -> Rotation.of(piece, piece.turnInBox(CLOCKWISE));
        RotationSystem system = RotationSystems.withUndo(twoStates);
        Piece start = Piece.parse("S:north:4:9");
        Rotation right = system.rotate(EMPTY, start, CLOCKWISE);
        Rotation rebuilt = Rotation.of(start, right.piece());
        assertThat(right).isEqualTo(rebuilt);
        assertThat(system.after(right)).isEqualTo(system.after(rebuilt));

        Rotation left = system.rotate(EMPTY, start, COUNTERCLOCKWISE);
        assertThat(left.piece()).isEqualTo(right.piece());
        assertThat(system.after(left)).isNotEqualTo(system.after(right));
        assertThat(left).isNotEqualTo(right);
    }
}
