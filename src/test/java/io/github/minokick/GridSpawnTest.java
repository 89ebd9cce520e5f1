package io.github.minokick;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.systems.RotationSystems;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a new piece appears on a grid with spare rows. */
class GridSpawnTest {
    private static final Grid.Filled NOTHING = (column, row) -> false;

    @Property(tries = 60)
    void underEverySystemEveryNewPieceTurnsAsIfThereWereNoCeiling(
            @ForAll @IntRange(min = 4, max = 64) int width,
            @ForAll @IntRange(min = 4, max = 45) int rows,
            @ForAll @IntRange(min = 1, max = 7) int spare,
            @ForAll boolean yDown) {
        Grid own = yDown ? Playfield.yDown(width, rows, NOTHING) : Playfield.yUp(width, rows, NOTHING);
        Grid grid = own.withSpareRows(spare);
        for (RotationSystem system : RotationSystems.all()) {
            for (Tetromino type : Tetromino.values()) {
                Piece piece = system.spawn(type, grid);
                assertThat(grid.fits(piece))
                        .as("%s under %s fits", piece, system)
                        .isTrue();
                for (Turn turn : system.turns()) {
                    Rotation rotation = system.rotate(grid, piece, turn);
                    boolean mayHitAWall = width < 6 && type == Tetromino.I && turn == Turn.HALF;
                    assertThat(rotation.turned() || mayHitAWall)
                            .as("%s under %s", rotation, system)
                            .isTrue();
                    assertThat(rotation).isEqualTo(system.rotate(own.withSpareRows(50), piece, turn));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "srs, 20, 4, -2",
        "srs, 20, 2, -2",
        "srs, 20, 1, -1",
        "srs, 20, 0, 0",
        "srs, 20, 90, -2",
        "srs, 13, 4, -2",
        "srs, 33, 4, -2",
        "srs, 4092, 4, -2",
        "srs-plus, 20, 4, -3",
        "nes, 20, 4, 0",
        "nes, 9, 4, 0",
        "ars, 32, 4, 0",
        "game-boy, 18, 4, 1",
        "game-boy, 12, 4, 0"
    })
    void aNewTIsAtTheTopOfTheGamesOwnRows(String id, int rows, int spare, int topRow) {
        Grid grid = Playfield.yDown(10, rows, NOTHING).withSpareRows(spare);
        RotationSystem system = RotationSystems.named(id);
        for (RotationSystem form : List.of(system, RotationSystems.withUndo(system))) {
            assertThat(grid.minRow(form.spawn(Tetromino.T, grid))).isEqualTo(topRow);
        }
    }
}
