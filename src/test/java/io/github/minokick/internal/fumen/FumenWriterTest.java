package io.github.minokick.internal.fumen;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import java.util.List;
import org.junit.jupiter.api.Test;

class FumenWriterTest {
    private static final Piece START = Piece.parse("T:east:4:1");
    private static final Piece END = Piece.parse("T:south:4:1");

    @Test
    void aDiagramShowsEachPieceOnTheSameBoard() {
        Board board = Board.parse("XXX...XXXX/XXXX.XXXXX/XXXXXXXXXX");
        List<Page> pages = FumenReader.read(FumenWriter.diagram(board, List.of(START, END), List.of("start"))
                .orElseThrow());
        assertThat(pages).extracting(Page::piece).containsExactly(START, END);
        assertThat(pages).extracting(page -> page.field().board()).containsOnly(board);
        assertThat(pages).extracting(page -> page.comment().text()).containsExactly("start", "");
        assertThat(FumenReader.read(FumenWriter.diagram(board).orElseThrow())).hasSize(1);
    }

    @Test
    void thereIsNoDiagramOfWhatTheFormatCannotHold() {
        assertThat(FumenWriter.diagram(Board.empty(9, 20), START)).isEmpty();
        assertThat(FumenWriter.diagram(Board.empty().withFilled(0, 23), START)).isEmpty();
        assertThat(FumenWriter.diagram(Board.empty(), START.move(0, 21))).isEmpty();
        assertThat(FumenWriter.diagram(Board.empty(), START.move(0, 20))).isPresent();
    }
}
