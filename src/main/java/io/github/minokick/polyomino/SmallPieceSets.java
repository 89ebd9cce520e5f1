package io.github.minokick.polyomino;

import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.util.List;

/**
 * The extra pieces of NullpoMino (github.com/nullpomino/nullpomino, commit 4de098dd0b48), and those of TETR.IO as
 * triangle records them (github.com/halp1/triangle, commit 601843474704). x grows rightward and y upward. The two games
 * have the same quarter turns for the small pieces.
 */
final class SmallPieceSets {
    private SmallPieceSets() {}

    static PolySystem nullpomino() {
        KickTable table = RotationSystems.srsNullpomino180();
        PolySystem small = PolySystem.of(table)
                .with(
                        i1(),
                        withHalfTurnsOf(i2(), table, Tetromino.T),
                        withHalfTurnsOf(i3(), table, Tetromino.T),
                        withHalfTurnsOf(l3(), table, Tetromino.T));
        return small.with(small.scale(2));
    }

    static PolySystem tetrioSrs(KickTable table) {
        return PolySystem.of(table).with(i1().raised(2), i2().raised(2), i3().raised(1), l3().raised(1), i5(), oo());
    }

    static PolySystem tetrioSrsX() {
        KickTable table = RotationSystems.srsX();
        return tetrioSrs(table)
                .with(
                        withHalfTurnsOf(i2().raised(2), table, Tetromino.I),
                        withHalfTurnsOf(i3().raised(1), table, Tetromino.T),
                        withHalfTurnsOf(l3().raised(1), table, Tetromino.T),
                        withHalfTurnsOf(i5(), table, Tetromino.T));
    }

    private static ShapeRules withHalfTurnsOf(ShapeRules rules, KickTable table, Tetromino type) {
        ShapeKicks model = ShapeKicks.of(table, type);
        return rules.withKicks(
                rules.kicks().with((from, turn) -> turn == Turn.HALF ? model.kicks(from, turn) : List.of()));
    }

    private static ShapeRules i1() {
        return ShapeRules.of(Polyomino.of("I1", "X", 0, 0))
                .withKicks(new KickText(YAxis.UP).kicks("cw ccw 180", "(0,0)"));
    }

    private static ShapeRules i2() {
        KickText kicks = new KickText(YAxis.UP)
                .kicks("NE", "(0,0) (0,1) (-1,0) (-1,1)")
                .kicks("ES", "(0,0) (1,0) (0,1)")
                .kicks("SW", "(0,0) (0,-1) (1,0) (1,1)")
                .kicks("WN", "(0,0) (-1,0) (0,-1) (-1,-2)")
                .kicks("NW", "(0,0) (1,0) (0,1) (1,2)")
                .kicks("WS", "(0,0) (0,1) (-1,0) (-1,-1)")
                .kicks("SE", "(0,0) (-1,0) (0,-1)")
                .kicks("EN", "(0,0) (0,-1) (1,0) (1,-1)")
                .kicks("180", "(0,0)");
        return ShapeRules.of(Polyomino.of("I2", "XX", 0.5, -0.5)).withKicks(kicks);
    }

    private static ShapeRules i3() {
        KickText kicks = new KickText(YAxis.UP)
                .kicks("NE", "(0,0) (1,0) (-1,0) (0,-1) (0,1)")
                .kicks("ES", "(0,0) (1,0) (-1,0) (0,2) (0,-2)")
                .kicks("SW", "(0,0) (-1,0) (1,0) (0,-1) (0,1)")
                .kicks("WN", "(0,0) (-1,0) (1,0)")
                .kicks("NW", "(0,0) (1,0) (-1,0)")
                .kicks("WS", "(0,0) (1,0) (-1,0) (0,1) (0,-1)")
                .kicks("SE", "(0,0) (-1,0) (1,0) (0,-2) (0,2)")
                .kicks("EN", "(0,0) (-1,0) (1,0) (0,1) (0,-1)")
                .kicks("180", "(0,0)");
        return ShapeRules.of(Polyomino.of("I3", "XXX", 1, 0)).withKicks(kicks);
    }

    private static ShapeRules l3() {
        KickText kicks = new KickText(YAxis.UP)
                .kicks("NE WS", "(0,0) (-1,0) (1,0)")
                .kicks("ES NW", "(0,0) (0,1) (0,-1)")
                .kicks("SW EN", "(0,0) (1,0) (-1,0)")
                .kicks("WN SE", "(0,0) (0,-1) (0,1)")
                .kicks("180", "(0,0)");
        return ShapeRules.of(Polyomino.of("L3", "X./XX", 0.5, 0.5)).withKicks(kicks);
    }

    private static ShapeRules i5() {
        KickText kicks = new KickText(YAxis.UP)
                .kicks("NE WS", "(0,0) (-2,0) (2,0) (-2,-1) (2,2)")
                .kicks("ES NW", "(0,0) (-2,0) (2,0) (-2,2) (2,-1)")
                .kicks("SW EN", "(0,0) (2,0) (-2,0) (2,1) (-2,-2)")
                .kicks("WN SE", "(0,0) (2,0) (-2,0) (2,-2) (-2,1)")
                .kicks("180", "(0,0)");
        return ShapeRules.of(Polyomino.of("I5", "XXXXX", 2, 0)).withKicks(kicks);
    }

    private static ShapeRules oo() {
        KickText kicks = new KickText(YAxis.UP)
                .kicks("NE SW", "(0,0) (0,1) (-1,1) (0,-1) (-1,-1) (1,0) (1,1) (1,-1)")
                .kicks("ES WN", "(0,0) (-1,0) (0,1) (-1,-1) (-1,1) (1,0) (1,1) (1,-1)")
                .kicks("NW SE", "(0,0) (0,1) (1,1) (0,-1) (1,-1) (-1,0) (-1,1) (-1,-1)")
                .kicks("WS EN", "(0,0) (1,0) (0,1) (1,-1) (1,1) (-1,0) (-1,1) (-1,-1)")
                .kicks("NS", "(0,0) (0,1)")
                .kicks("EW", "(0,0) (1,0)")
                .kicks("SN", "(0,0) (0,-1)")
                .kicks("WE", "(0,0) (-1,0)");
        return ShapeRules.of(Polyomino.of("OO", "XXXX/XXXX", 1.5, 0.5)).withKicks(kicks);
    }
}
