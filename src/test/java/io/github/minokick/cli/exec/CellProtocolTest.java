package io.github.minokick.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.WrongAnswer;
import io.github.minokick.systems.Transition;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellProtocolTest {
    private static final Protocol CELLS = Protocol.cells(false);
    private static final Board BOARD = Board.parse("4x4:X..X");
    private static final Piece T = Piece.parse("T:north:1:1");

    @Test
    void sendsEveryRowAndCountsRowsFromTheTop() {
        assertThat(CELLS.question(BOARD, T, Turn.CLOCKWISE))
                .isEqualTo("..../..../..../X..X\tT\tnorth\t1,1 0,2 1,2 2,2\tcw");
    }

    @Test
    void everyTurnedPieceReadsBack() {
        for (Transition each : Transition.all(Set.of(Turn.values()))) {
            Piece start = Piece.of(each.type(), each.from(), 1, 2);
            Piece turned = start.turnInBox(each.turn()).move(-2, 3);
            assertThat(CELLS.parse(CELLS.print(BOARD, turned), BOARD, start, each.turn()))
                    .isEqualTo(turned);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1,3 2,2 1,1 1,2                  | T:east:1:1
        [(1, 1), (1, 2), (2, 2), (1, 3)] | T:east:1:1
        [[1,1],[0,2],[1,2],[1,3]]        | T:west:1:1
        1-1 1-2 2-2 1-3                  | T:east:1:1
        1-1-1-2-2-2-1-3                  | T:east:1:1
        0--1 -1-0 0-0 1-0                | T:north:0:3
        1 1 0 2 1 2 2 2                  | T:north:1:1
        """)
    void cellsMayComeInAnyOrderAndFaceAnyWay(String answer, String piece) {
        assertThat(CELLS.parse(answer, BOARD, T, Turn.CLOCKWISE)).hasToString(piece);
    }

    @ParameterizedTest
    @ValueSource(strings = {"T:east:1:1", "1,1 1,2 2,2 1,99999999999", "None"})
    void whatIsNotThePieceIsRefused(String answer) {
        assertThatThrownBy(() -> CELLS.parse(answer, BOARD, T, Turn.CLOCKWISE)).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,0 1,0 2,0 3,0", "1,1 1,1 1,2 2,2"})
    void anotherShapeIsAWrongAnswer(String answer) {
        assertThatThrownBy(() -> CELLS.parse(answer, BOARD, T, Turn.CLOCKWISE))
                .isInstanceOf(WrongAnswer.class)
                .hasMessage("gives '" + answer + "', which is not the shape of T");
    }
}
