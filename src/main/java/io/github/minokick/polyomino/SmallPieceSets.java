package io.github.minokick.polyomino;

import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.Set;

/**
 * The extra pieces of NullpoMino (github.com/nullpomino/nullpomino, commit 4de098dd0b48), and those of TETR.IO as
 * triangle records them (github.com/halp1/triangle, commit 601843474704). x grows rightward and y upward. The two games
 * have the same quarter turns for the small pieces.
 */
final class SmallPieceSets {
    private static final Set<Turn> HALF_TURNS = Set.of(Turn.HALF);

    private SmallPieceSets() {}

    static PolySystem nullpomino() {
        KickTable table = RotationSystems.srsNullpomino180();
        PolySystem small = PolySystem.of(table)
                .with(
                        i1(),
                        i2().withKicksOf(table, Tetromino.T, HALF_TURNS),
                        i3().withKicksOf(table, Tetromino.T, HALF_TURNS),
                        l3().withKicksOf(table, Tetromino.T, HALF_TURNS));
        return small.with(small.scale(2));
    }

    static PolySystem tetrioSrs(KickTable table) {
        return PolySystem.of(table).with(i1().raised(2), i2().raised(2), i3().raised(1), l3().raised(1), i5(), oo());
    }

    static PolySystem tetrioSrsX() {
        KickTable table = RotationSystems.srsX();
        return tetrioSrs(table)
                .with(
                        i2().raised(2).withKicksOf(table, Tetromino.I, HALF_TURNS),
                        i3().raised(1).withKicksOf(table, Tetromino.T, HALF_TURNS),
                        l3().raised(1).withKicksOf(table, Tetromino.T, HALF_TURNS),
                        i5().withKicksOf(table, Tetromino.T, HALF_TURNS));
    }

    private static ShapeTable i1() {
        return ShapeTable.of(Polyomino.of("I1", "X", 0, 0)).withKicks("cw ccw 180", "(0,0)");
    }

    private static ShapeTable i2() {
        return ShapeTable.of(Polyomino.of("I2", "XX", 0.5, -0.5))
                .withKicks("NE", "(0,0) (0,1) (-1,0) (-1,1)")
                .withKicks("ES", "(0,0) (1,0) (0,1)")
                .withKicks("SW", "(0,0) (0,-1) (1,0) (1,1)")
                .withKicks("WN", "(0,0) (-1,0) (0,-1) (-1,-2)")
                .withKicks("NW", "(0,0) (1,0) (0,1) (1,2)")
                .withKicks("WS", "(0,0) (0,1) (-1,0) (-1,-1)")
                .withKicks("SE", "(0,0) (-1,0) (0,-1)")
                .withKicks("EN", "(0,0) (0,-1) (1,0) (1,-1)")
                .withKicks("180", "(0,0)");
    }

    private static ShapeTable i3() {
        return ShapeTable.of(Polyomino.of("I3", "XXX", 1, 0))
                .withKicks("NE", "(0,0) (1,0) (-1,0) (0,-1) (0,1)")
                .withKicks("ES", "(0,0) (1,0) (-1,0) (0,2) (0,-2)")
                .withKicks("SW", "(0,0) (-1,0) (1,0) (0,-1) (0,1)")
                .withKicks("WN", "(0,0) (-1,0) (1,0)")
                .withKicks("NW", "(0,0) (1,0) (-1,0)")
                .withKicks("WS", "(0,0) (1,0) (-1,0) (0,1) (0,-1)")
                .withKicks("SE", "(0,0) (-1,0) (1,0) (0,-2) (0,2)")
                .withKicks("EN", "(0,0) (-1,0) (1,0) (0,1) (0,-1)")
                .withKicks("180", "(0,0)");
    }

    private static ShapeTable l3() {
        return ShapeTable.of(Polyomino.of("L3", "X./XX", 0.5, 0.5))
                .withKicks("NE WS", "(0,0) (-1,0) (1,0)")
                .withKicks("ES NW", "(0,0) (0,1) (0,-1)")
                .withKicks("SW EN", "(0,0) (1,0) (-1,0)")
                .withKicks("WN SE", "(0,0) (0,-1) (0,1)")
                .withKicks("180", "(0,0)");
    }

    private static ShapeTable i5() {
        return ShapeTable.of(Polyomino.of("I5", "XXXXX", 2, 0))
                .withKicks("NE WS", "(0,0) (-2,0) (2,0) (-2,-1) (2,2)")
                .withKicks("ES NW", "(0,0) (-2,0) (2,0) (-2,2) (2,-1)")
                .withKicks("SW EN", "(0,0) (2,0) (-2,0) (2,1) (-2,-2)")
                .withKicks("WN SE", "(0,0) (2,0) (-2,0) (2,-2) (-2,1)")
                .withKicks("180", "(0,0)");
    }

    private static ShapeTable oo() {
        return ShapeTable.of(Polyomino.of("OO", "XXXX/XXXX", 1.5, 0.5))
                .withKicks("NE SW", "(0,0) (0,1) (-1,1) (0,-1) (-1,-1) (1,0) (1,1) (1,-1)")
                .withKicks("ES WN", "(0,0) (-1,0) (0,1) (-1,-1) (-1,1) (1,0) (1,1) (1,-1)")
                .withKicks("NW SE", "(0,0) (0,1) (1,1) (0,-1) (1,-1) (-1,0) (-1,1) (-1,-1)")
                .withKicks("WS EN", "(0,0) (1,0) (0,1) (1,-1) (1,1) (-1,0) (-1,1) (-1,-1)")
                .withKicks("NS", "(0,0) (0,1)")
                .withKicks("EW", "(0,0) (1,0)")
                .withKicks("SN", "(0,0) (0,-1)")
                .withKicks("WE", "(0,0) (-1,0)");
    }
}
