package io.github.minokick.polyomino;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Choices;
import io.github.minokick.testing.KickTables;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A game loses nothing by treating the seven tetrominoes as polyominoes. */
class TetrominoesAsPolyominoesTest {
    private static final List<KickTable> TABLES = RotationSystems.all().stream()
            .filter(KickTable.class::isInstance)
            .map(KickTable.class::cast)
            .toList();
    private static final List<PolySystem> SYSTEMS =
            TABLES.stream().map(PolySystem::of).toList();

    @Property(tries = 1000)
    void turnAsUnderEveryBuiltInTable(@ForAll("turns") TurnCase turn) {
        for (int i = 0; i < TABLES.size(); i++) {
            assertTurnsAlike(TABLES.get(i), SYSTEMS.get(i), turn);
        }
    }

    @Property(tries = 60)
    void turnAsUnderAnyOtherTable(@ForAll("tables") KickTable table, @ForAll("severalTurns") List<TurnCase> turns) {
        PolySystem system = PolySystem.of(table);
        turns.forEach(turn -> assertTurnsAlike(table, system, turn));
    }

    @Property(tries = 300)
    void turnAlikeInsideTheBuiltInSets(@ForAll("turns") TurnCase turn) {
        for (String id : List.of("trs", "srs-nullpomino-180", "srs-plus", "srs-tetrio-180", "srs-x")) {
            assertTurnsAlike((KickTable) RotationSystems.named(id), PolySystems.named(id), turn);
        }
    }

    private static void assertTurnsAlike(KickTable table, PolySystem system, TurnCase turn) {
        PolyRotation rotation = system.rotate(turn.board(), PolyPiece.of(turn.piece()), turn.turn());
        assertThat(rotation.toRotation()).as(table.name()).contains(turn.under(table));
    }

    @Property(tries = 300)
    void spawnAsUnderEveryBuiltInTable(@ForAll("grids") Grid grid, @ForAll Tetromino type) {
        for (int i = 0; i < TABLES.size(); i++) {
            assertThat(SYSTEMS.get(i).spawn(Polyomino.of(type), grid).toPiece())
                    .as(TABLES.get(i).name())
                    .contains(TABLES.get(i).spawn(type, grid));
        }
    }

    @Property
    void fitDropAndLockAsPieces(@ForAll("turns") TurnCase turn) {
        PolyPiece piece = PolyPiece.of(turn.piece());
        assertThat(piece.cells()).isEqualTo(turn.piece().cells());
        assertThat(piece.fits(turn.plain())).isEqualTo(turn.board().fits(turn.piece()));
        assertThat(piece.drop(turn.plain()).toPiece()).contains(turn.board().drop(turn.piece()));
        if (piece.fits(turn.board())) {
            assertThat(piece.placeOn(turn.board())).isEqualTo(turn.board().place(turn.piece()));
        }
    }

    @Property
    void lieOnAGridAsPieces(@ForAll("grids") Grid grid, @ForAll("turns") TurnCase turn) {
        Piece piece = turn.piece();
        PolyPiece poly = PolyPiece.of(piece);
        assertThat(poly.squares(grid)).isEqualTo(grid.squares(piece));
        assertThat(poly.minRow(grid)).isEqualTo(grid.minRow(piece));
        assertThat(poly.boxColumn()).isEqualTo(grid.boxColumn(piece));
        assertThat(poly.boxRow(grid)).isEqualTo(grid.boxRow(piece));
        assertThat(poly.move(grid, 2, 3).toPiece()).contains(grid.move(piece, 2, 3));
        assertThat(PolyPiece.onGrid(grid, poly.shape(), piece.orientation(), piece.minX(), grid.minRow(piece)))
                .isEqualTo(poly);
        assertThat(PolyPiece.inBox(grid, poly.shape(), piece.orientation(), grid.boxColumn(piece), grid.boxRow(piece)))
                .isEqualTo(poly);
    }

    @Provide
    Arbitrary<TurnCase> turns() {
        return Arbitraries.oneOf(TurnCases.allTurns(), TurnCases.anyStarts());
    }

    @Provide
    Arbitrary<List<TurnCase>> severalTurns() {
        return turns().list().ofMinSize(1).ofMaxSize(20);
    }

    @Provide
    Arbitrary<KickTable> tables() {
        return KickTables.scrambled();
    }

    @Provide
    Arbitrary<Grid> grids() {
        Grid.Filled nothing = (column, row) -> false;
        return Combinators.combine(Choices.below(12), Choices.below(40), Choices.below(6), Choices.below(2))
                .as((width, height, spare, down) -> (down == 1
                                ? Playfield.yDown(4 + width, 4 + height, nothing)
                                : Playfield.yUp(4 + width, 4 + height, nothing))
                        .withSpareRows(spare));
    }
}
