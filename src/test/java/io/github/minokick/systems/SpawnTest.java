package io.github.minokick.systems;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spawns on other fields than the standard one, whose spawns {@code DocumentedTablesTest} checks. */
class SpawnTest {
    @Property(seed = "160", tries = 61)
    void atEveryWidthAPieceIsCentredOrLeansAsItUsuallyDoes(@ForAll @IntRange(min = 4, max = 64) int width) {
        Board board = Board.empty(width, 40);
        for (RotationSystem system : RotationSystems.all()) {
            for (Tetromino type : Tetromino.values()) {
                Piece usual = system.spawn(type, Board.empty());
                Piece piece = system.spawn(type, board);
                boolean canBeCentred = (width - (piece.maxX() - piece.minX() + 1)) % 2 == 0;
                int lean = usual.minX() > 9 - usual.maxX() ? 1 : -1;
                assertThat(piece.minX() - (width - 1 - piece.maxX()))
                        .as("left gap less right gap of %s under %s", piece, system)
                        .isEqualTo(canBeCentred ? 0 : lean);
                assertThat(piece).isEqualTo(usual.move(piece.x() - usual.x(), 0));
                assertThat(system.spawn(type, board, 7)).isEqualTo(piece.move(0, 7 - piece.y()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 17, 20, 21, 22, 23, 4096})
    void inALowFieldAPieceSpawnsAsHighAsItCan(int height) {
        for (RotationSystem system : RotationSystems.all()) {
            for (Tetromino type : Tetromino.values()) {
                assertThat(system.spawn(type, Board.empty(10, height)).maxY())
                        .isEqualTo(Math.min(
                                height - 1, system.spawn(type, Board.empty()).maxY()));
            }
        }
    }

    @Test
    void anOffCentreSpawnOfYourOwnIsKeptBetweenTheWalls() {
        KickTable table = RotationSystems.srs().toBuilder("corners", YAxis.DOWN)
                .spawn(Piece.parse("T:east:0:5"), Piece.parse("I:south:8:3"))
                .build();
        assertThat(table.spawn(Tetromino.T, Board.empty())).hasToString("T:east:0:5");
        assertThat(table.spawn(Tetromino.I, Board.empty())).hasToString("I:south:8:3");
        assertThat(table.spawn(Tetromino.T, Board.empty(4, 40))).hasToString("T:east:0:5");
        assertThat(table.spawn(Tetromino.I, Board.empty(4, 40))).hasToString("I:south:2:3");
    }
}
