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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpawnTest {
    @ParameterizedTest
    @CsvSource({
        "srs srs-jstris-180 srs-nullpomino-180 asc,           N:4:20, N:4:20, N:4:20, N:4:20",
        "srs-if-chain wall-offset wall-offset-floor no-kicks, N:4:20, N:4:20, N:4:20, N:4:20",
        "srs-plus srs-x tetra-x,                              N:4:21, N:4:21, N:4:21, N:4:21",
        "arika-srs,                                           N:4:18, N:4:18, N:4:19, N:4:18",
        "ars ars-ti sega dtet,                                S:4:19, N:4:18, N:4:19, N:4:18",
        "nes,                                                 S:5:19, S:5:19, S:5:19, S:5:19",
        "game-boy,                                            S:4:16, S:4:16, S:5:16, S:5:16"
    })
    void onTheStandardBoard(String ids, String jlt, String sz, String i, String o) {
        for (String id : ids.split(" ")) {
            for (Tetromino type : Tetromino.values()) {
                String place = switch (type) {
                    case J, L, T -> jlt;
                    case S, Z -> sz;
                    case I -> i;
                    case O -> o;
                };
                assertThat(RotationSystems.named(id).spawn(type, Board.empty()))
                        .as(id)
                        .isEqualTo(Piece.parse(type + ":" + place));
            }
        }
    }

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
