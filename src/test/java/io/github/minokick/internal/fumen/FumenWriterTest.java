package io.github.minokick.internal.fumen;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FumenWriterTest {
    private static final Piece START = Piece.parse("T:east:4:1");
    private static final Piece END = Piece.parse("T:south:4:1");

    @Test
    void aDiagramShowsEachPieceOnTheSameBoard() {
        Board board = Board.parse("XXX...XXXX/XXXX.XXXXX/XXXXXXXXXX");
        List<Page> pages = FumenText.readOne(FumenWriter.diagram(board, List.of(START, END), List.of("start"))
                .orElseThrow());
        assertThat(pages).extracting(Page::piece).containsExactly(START, END);
        assertThat(pages).extracting(page -> page.field().board()).containsOnly(board);
        assertThat(pages).extracting(page -> page.comment().text()).containsExactly("start", "");
        assertThat(FumenText.readOne(FumenWriter.diagram(board).orElseThrow())).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "#Q=[](T)IO,           T, false",
        "#Q=[](T)I,            I, false",
        "#Q=[](T)I;x,          T, false",
        "#Q=[](T)I;x,          I, true",
        "#Q=[T]()I,            I, true",
        "#Q=[](t)io,           T, true",
        "#Q=[](T)IO good luck, T, true"
    })
    void aCommentIsSpelledOutWhereReadersDiffer(String comment, String type, boolean spelledOut) {
        Page first = new Page(Field.EMPTY, Piece.parse(type + ":north:4:0"), Comment.of(comment), Page.LOCK);
        Page second = first.next(Field.ROWS);
        String text = FumenWriter.write(List.of(first, second));
        Page silent = new Page(Field.EMPTY, first.piece(), Comment.NONE, Page.LOCK);
        assertThat(lengthOfNextPage(first) > lengthOfNextPage(silent)).isEqualTo(spelledOut);
        assertThat(FumenText.readOne(text).get(1).comment().text())
                .isEqualTo(second.comment().text());
    }

    private static int lengthOfNextPage(Page first) {
        return FumenWriter.write(List.of(first, first.next(Field.ROWS)))
                        .replace("?", "")
                        .length()
                - FumenWriter.write(List.of(first)).replace("?", "").length();
    }

    @Test
    void thereIsNoDiagramOfWhatTheFormatCannotHold() {
        assertThat(FumenWriter.diagram(Board.empty(9, 20), START)).isEmpty();
        assertThat(FumenWriter.diagram(Board.empty().withFilled(0, 23), START)).isEmpty();
        assertThat(FumenWriter.diagram(Board.empty(), START.move(0, 21))).isEmpty();
        assertThat(FumenWriter.diagram(Board.empty(), START.move(0, 20))).isPresent();
    }
}
