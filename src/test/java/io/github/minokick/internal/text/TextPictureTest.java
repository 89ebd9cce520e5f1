package io.github.minokick.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextPictureTest {
    @Test
    void aStopBeyondTheFieldIsDrawnOnTheWallOrFloor() {
        TextPicture picture = new TextPicture(Board.parse("X..X"))
                .stop(new Cell(3, 0))
                .stop(new Cell(-2, 1))
                .stop(new Cell(6, 2))
                .stop(new Cell(1, -3));
        assertThat(picture.lines()).containsExactly("|....*", "*....|", "|X..*|", "+-*--+");
    }

    @Test
    void blocksOfUnequalSizeKeepTheirColumns() {
        assertThat(TextPicture.sideBySide(List.of(List.of("a", "bbb"), List.of("cc", "", "d"), List.of("e"))))
                .containsExactly("a     cc   e", "bbb", "      d");
    }
}
