package io.github.minokick.polyomino;

import io.github.minokick.Tetromino;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.util.List;

/** The 18 pentominoes and four small pieces of Techmino (github.com/26F-Studio/Techmino, commit 013fab06306b). */
final class TechminoSets {
    private TechminoSets() {}

    static PolySystem trs() {
        return PolySystem.of(RotationSystems.trs()).with(shapes().toArray(new ShapeRules[0]));
    }

    static PolySystem srs() {
        KickTable table = RotationSystems.srs().toBuilder("srs-techmino", YAxis.UP)
                .kicks("IJLSTZ", "180", "(0,0)")
                .build();
        return PolySystem.of(table)
                .with(shapes().stream()
                        .map(rules -> rules.withKicksOf(table, Tetromino.T))
                        .toArray(ShapeRules[]::new));
    }

    /** Returns the shapes in Techmino's order, with the kicks of TRS. */
    private static List<ShapeRules> shapes() {
        ShapeRules z5 = shape("Z5", "XX./.X./.XX", 1, 1, TrsKicks.z5());
        ShapeRules p = shape("P", "XX./XXX", 1, 0, TrsKicks.p());
        ShapeRules f = shape("F", "X../XXX/.X.", 1, 1, TrsKicks.f());
        ShapeRules j5 = shape("J5", "X.../XXXX", 1.5, 0.5, TrsKicks.j5());
        ShapeRules r = shape("R", ".X../XXXX", 1.5, 0.5, TrsKicks.r());
        ShapeRules n = shape("N", "XX../.XXX", 1.5, 0.5, TrsKicks.n());
        return List.of(
                z5,
                z5.mirror("S5"),
                p,
                p.mirror("Q"),
                f,
                f.mirror("E"),
                shape("T5", ".X./.X./XXX", 1, 1, TrsKicks.t5()),
                shape("U", "X.X/XXX", 1, 0, TrsKicks.u()),
                shape("V", "..X/..X/XXX", 1.5, 0.5, TrsKicks.v()),
                shape("W", "X../XX./.XX", 1, 1, TrsKicks.w()),
                shape("X", ".X./XXX/.X.", 1, 1, TrsKicks.x()),
                j5,
                j5.mirror("L5"),
                r,
                r.mirror("Y"),
                n,
                n.mirror("H"),
                shape("I5", "XXXXX", 2, 0, TrsKicks.i5()),
                shape("I3", "XXX", 1, 0, TrsKicks.i3()),
                shape("C", ".X/XX", 0.5, 0.5, TrsKicks.c()),
                shape("I2", "XX", 0.5, -0.5, TrsKicks.i2()),
                // Techmino ignores a turn of O1. Here it turns in place, as O does.
                shape("O1", "X", 0, 0, new KickText(YAxis.UP).kicks("cw ccw 180", "(0,0)")));
    }

    /** A piece spawns a row lower for each whole row of it that lies below its pivot. */
    private static ShapeRules shape(String name, String drawing, double pivotX, double pivotY, KickText kicks) {
        return ShapeRules.of(Polyomino.of(name, drawing, pivotX, pivotY))
                .withKicks(kicks)
                .raised(-(int) pivotY);
    }
}
