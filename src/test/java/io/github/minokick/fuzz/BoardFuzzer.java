package io.github.minokick.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;

/** Any text is either refused on one line or read to a board that prints and reads back. */
public final class BoardFuzzer {
    private BoardFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        Board board;
        try {
            board = Board.parse(new String(data, UTF_8));
        } catch (BadInputException e) {
            assertThat(e.getMessage()).hasLineCount(1);
            return;
        }
        assertThat(Board.parse(board.toString())).isEqualTo(board);
    }
}
