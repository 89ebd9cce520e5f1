package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RotateCommandTest {
    private static final String TRIPLE = "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX";

    @Test
    void drawsTheStartEachRejectedTestAndTheResult() {
        Run run = Run.of("rotate", "--system", "srs", "--board", "....", "T:east:0:1", "CW");
        assertThat(run.out()).startsWith("srs: T:east:0:1 cw gives T:south:1:1").endsWith("""
              spin: none
            start    test 0   result
            |T...|   |....|   |....|
            |TT..|   *TT..|   |TTT.|
            |T...|   |T...|   |.T..|
            +----+   +----+   +----+
            """);
        assertThat(run.status()).isZero();
    }

    @Test
    void showsTheSpinUnderTheChosenRule() {
        Run triple = Run.of("rotate", "--system", "srs", "--board", TRIPLE, "T:north:2:3", "cw");
        assertThat(triple.lines()).contains("  spin: full").allMatch(line -> line.length() <= 80);
        assertThat(Run.of("rotate", "--system=srs", "--board=XXX./..X.", "O:north:0:0", "cw")
                        .lines())
                .contains("  (the start does not fit the board; only where it would end is tested)");
        assertThat(Run.of("rotate", "--system=srs", "--board=XXX./..X./..X.", "--spin=all-mini", "O:n:0:0", "cw")
                        .lines())
                .contains("  spin: mini");
    }

    @Test
    void carriesStateFromTurnToTurn() {
        // The first turn spends the piece's one floor kick, which the third would need.
        String board = "--board=X..../...X./.....";
        assertThat(Run.of("rotate", "--system=ars-ti", board, "I:south:2:0", "ccw", "cw", "cw")
                        .lines())
                .contains("ars-ti: I:south:3:2 cw is blocked");
        assertThat(Run.of("rotate", "--system=ars-ti", board, "I:south:3:2", "cw")
                        .out())
                .startsWith("ars-ti: I:south:3:2 cw gives");
    }

    @Test
    void takesTheFumenPagesOwnPieceUnlessOneIsGiven() {
        String board = "--board=v115@RhC8CeH8AeE8JeFLYCAouBAA";
        assertThat(Run.of("rotate", "--system=srs", board, "cw", "ccw"))
                .isEqualTo(Run.of("rotate", "--system=srs", board, "T:south:4:1", "cw", "ccw"));
        assertThat(Run.of("rotate", "--system=srs", board, "O:north:4:5", "cw").out())
                .startsWith("srs: O:north:4:5");
        assertThat(Run.of("rotate", "--system=srs", "cw").err()).contains("the board has none of its own");
        assertThat(Run.of("rotate", "--system=srs", "T:north:4:1").err()).contains("no turn is given");
    }

    @Test
    void aBlockedTurnIsAnAnswer() {
        Run run = Run.of("rotate", "--system", "srs", "T:north:4:1", "180");
        assertThat(run.out()).contains("is blocked", "no 180 turn", "unchanged").doesNotContain("spin");
        assertThat(run.status()).isZero();
    }

    @Test
    void aBadLastTurnPrintsNothingButTheError() {
        assertThat(Run.of("rotate", "--system", "srs", "T:north:4:1", "cw", "left"))
                .isEqualTo(new Run(2, "", "minokick: unknown turn 'left'; use cw, ccw or 180\n"));
    }

    @Test
    void writesTheTurnAsAnImage(@TempDir Path folder) throws IOException {
        Path svg = folder.resolve("turn.svg");
        Run.of("rotate", "--system", "srs", "--board", TRIPLE, "--svg", svg.toString(), "T:north:2:3", "cw");
        assertThat(Files.readString(svg)).contains("gives T:east:1:1", "test 3").doesNotContain("test 4");
    }
}
