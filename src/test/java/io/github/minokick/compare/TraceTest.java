package io.github.minokick.compare;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
    private static final RotationSystem SRS = RotationSystems.srs();

    @Test
    void listsEveryPositionAndTheCellThatStoppedIt() {
        Trace trace = Trace.of(SRS, Board.parse("..X......./.........."), Piece.parse("T:east:0:1"), Turn.CLOCKWISE);

        assertThat(trace).hasToString("""
                srs: T:east:0:1 cw gives T:south:1:3
                  tries T:south:0:1, kick (0,0): stopped by the wall at (-1,1)
                  tries T:south:1:1, kick (1,0): stopped by (2,1)
                  tries T:south:1:0, kick (1,-1): stopped by the floor at (1,-1)
                  tries T:south:0:3, kick (0,2): stopped by the wall at (-1,3)
                  tries T:south:1:3, kick (1,2): fits""");
        assertThat(trace.attempts().get(1).stoppedBy()).contains(new Cell(2, 1));
    }

    @Test
    void showsTheCellsThatARuleReads() {
        Board board = Board.parse("....X...../........../..........");

        assertThat(Trace.of(RotationSystems.ars(), board, Piece.parse("T:south:4:1"), Turn.CLOCKWISE)
                        .toString())
                .contains("is blocked", "reads (4,2) solid");
    }

    @Test
    void infersThePositionsOfCodeThatCopiesOrCastsTheField() {
        RotationSystem copies = (field, piece, turn) -> SRS.rotate(Board.copyOf(field), piece, turn);
        RotationSystem casts =
                (field, piece, turn) -> SRS.rotate(((Board) field).mirror().mirror(), piece, turn);
        Board board = Board.parse("...XX.....");
        Piece start = Piece.parse("T:north:4:1");

        for (RotationSystem system : List.of(copies, casts)) {
            Trace trace = Trace.of(system, board, start, Turn.CLOCKWISE);
            assertThat(trace.attempts())
                    .hasSize(3)
                    .isEqualTo(Trace.of(SRS, board, start, Turn.CLOCKWISE).attempts());
            assertThat(trace.toString()).contains("inferred");
        }
    }

    @Test
    void saysWhenAKickFitsAndIsRefused() {
        Board board = Board.parse("....X...../........../..........");
        assertThat(Trace.of(RotationSystems.ars(), board, Piece.parse("T:south:4:1"), Turn.CLOCKWISE)
                        .toString())
                .contains("is blocked", "kick (1,0): fits, but the system does not take it");
    }

    @Test
    void saysWhenTheSystemLacksTheTurn() {
        assertThat(Trace.of(SRS, Board.empty(), Piece.parse("T:north:4:4"), Turn.HALF))
                .hasToString("srs: T:north:4:4 180 is blocked\n  (it has no 180 turn)");
    }
}
