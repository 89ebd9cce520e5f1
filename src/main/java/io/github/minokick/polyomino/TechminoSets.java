package io.github.minokick.polyomino;

import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.util.List;

/**
 * The 18 pentominoes and four small pieces of Techmino (github.com/26F-Studio/Techmino, commit 013fab06306b).
 * x grows rightward and y upward. Of a mirror pair only the first shape is listed.
 */
final class TechminoSets {
    private TechminoSets() {}

    static PolySystem trs() {
        return PolySystem.of(RotationSystems.trs()).with(shapes().toArray(new ShapeTable[0]));
    }

    static PolySystem srs() {
        KickTable table = RotationSystems.srs().toBuilder("srs-techmino", YAxis.UP)
                .kicks("IJLSTZ", "180", "(0,0)")
                .build();
        return PolySystem.of(table)
                .with(shapes().stream()
                        .map(shape -> shape.withKicksOf(table, Tetromino.T, Turns.ALL))
                        .toArray(ShapeTable[]::new));
    }

    /** Returns the shapes in Techmino's order, with the kicks of TRS. */
    private static List<ShapeTable> shapes() {
        return List.of(
                z5(),
                z5().mirror("S5"),
                p(),
                p().mirror("Q"),
                f(),
                f().mirror("E"),
                t5(),
                u(),
                v(),
                w(),
                x(),
                j5(),
                j5().mirror("L5"),
                r(),
                r().mirror("Y"),
                n(),
                n().mirror("H"),
                i5(),
                i3(),
                c(),
                i2(),
                // Techmino ignores a turn of O1. Here it turns in place, as O does.
                shape("O1", "X", 0, 0).withKicks("cw ccw 180", "(0,0)"));
    }

    /** A piece spawns a row lower for each whole row of it that lies below its pivot. */
    private static ShapeTable shape(String name, String drawing, double pivotX, double pivotY) {
        return ShapeTable.of(Polyomino.of(name, drawing, pivotX, pivotY)).raised(-(int) pivotY);
    }

    private static ShapeTable z5() {
        return shape("Z5", "XX./.X./.XX", 1, 1)
                .withKicks("NE SW", "(0,0) (0,1) (1,1) (-1,0) (0,-3) (0,2) (0,-2) (0,3) (-1,2)")
                .withKicks("ES WN", "(0,0) (-1,0) (0,-1) (0,1) (0,-2) (0,-3) (0,2) (0,3) (-1,-2)")
                .withKicks("NW SE", "(0,0) (1,0) (0,-3) (0,-1) (0,1) (0,-2) (0,2) (0,3) (1,2)")
                .withKicks("WS EN", "(0,0) (0,-1) (-1,-1) (1,0) (0,-3) (0,2) (0,-2) (0,3) (1,-2)");
    }

    private static ShapeTable p() {
        return shape("P", "XX./XXX", 1, 0)
                .withKicks("NE", "(0,0) (-1,0) (-1,1) (0,-2) (-1,-2) (-1,-1) (0,1)")
                .withKicks("ES", "(0,0) (1,0) (1,-1) (0,2) (1,2) (1,1)")
                .withKicks("SW", "(0,0) (1,0) (1,1) (-1,0) (0,-2) (1,-2)")
                .withKicks("WN", "(0,0) (-1,0) (-1,-1) (0,2) (-1,2)")
                .withKicks("NW", "(0,0) (1,0) (1,1) (0,-2) (1,-2)")
                .withKicks("WS", "(0,0) (-1,0) (-1,-1) (-1,1) (0,-1) (0,2) (-1,2)")
                .withKicks("SE", "(0,0) (-1,0) (-1,-1) (-1,1) (0,-2) (-1,-2)")
                .withKicks("EN", "(0,0) (1,0) (1,-1) (0,2) (1,2) (0,-1) (1,1)")
                .withKicks("NS", "(0,0) (-1,0) (0,-1) (0,1)")
                .withKicks("EW", "(0,0) (1,0) (0,1) (-1,0)")
                .withKicks("SN", "(0,0) (1,0) (0,1) (0,-1)")
                .withKicks("WE", "(0,0) (-1,0) (0,-1) (1,0)");
    }

    private static ShapeTable f() {
        return shape("F", "X../XXX/.X.", 1, 1)
                .withKicks("NE", "(0,0) (-1,0) (1,0) (-1,1) (0,-2) (0,-3)")
                .withKicks("ES", "(0,0) (1,0) (0,-1) (-1,0) (0,2)")
                .withKicks("SW", "(0,0) (1,0) (1,-1) (0,-1) (-1,0) (0,-2) (2,0)")
                .withKicks("WN", "(0,0) (-1,1) (1,0) (0,-1) (0,2) (0,3)")
                .withKicks("NW", "(0,0) (1,0) (1,-1) (0,1) (0,-2) (0,-3)")
                .withKicks("WS", "(0,0) (-1,0) (0,1) (-1,1) (1,0) (0,2) (-2,0)")
                .withKicks("SE", "(0,0) (-1,0) (0,1) (1,0) (0,-2)")
                .withKicks("EN", "(0,0) (1,0) (1,-1) (-1,0) (0,2) (0,3)")
                .withKicks("NS", "(0,0) (1,0) (-1,0) (-1,-1)")
                .withKicks("EW", "(0,0) (0,-1) (-1,1) (0,1)")
                .withKicks("SN", "(0,0) (-1,0) (1,0) (1,1)")
                .withKicks("WE", "(0,0) (0,-1) (1,-1) (0,1)");
    }

    private static ShapeTable t5() {
        return shape("T5", ".X./.X./XXX", 1, 1)
                .withKicks("NE", "(0,0) (0,-1) (-1,-1) (1,0) (1,1) (0,-3) (-1,0) (0,2) (-1,2)")
                .withKicks("ES", "(0,0) (1,0) (-1,0) (0,-2) (0,-3) (0,1) (-1,1)")
                .withKicks("SW", "(0,0) (-1,-1) (1,0) (-1,0) (0,-1) (0,2) (0,3)")
                .withKicks("WN", "(0,0) (-1,0) (0,-1) (1,-1) (0,-2) (1,1) (0,-3) (-1,-2) (0,1)")
                .withKicks("NW", "(0,0) (0,-1) (1,-1) (-1,0) (-1,1) (0,-3) (1,0) (0,2) (1,2)")
                .withKicks("WS", "(0,0) (-1,0) (1,0) (0,-2) (0,-3) (0,1) (1,1)")
                .withKicks("SE", "(0,0) (1,-1) (-1,0) (1,0) (0,-1) (0,2) (0,3)")
                .withKicks("EN", "(0,0) (1,0) (0,-1) (-1,-1) (0,-2) (-1,1) (0,-3) (1,-2) (0,1)")
                .withKicks("NS", "(0,0) (0,-1) (0,1) (0,2)")
                .withKicks("EW", "(0,0) (1,0) (-1,1) (-2,0)")
                .withKicks("SN", "(0,0) (0,-1) (0,1) (0,-2)")
                .withKicks("WE", "(0,0) (-1,0) (1,1) (2,0)");
    }

    private static ShapeTable u() {
        return shape("U", "X.X/XXX", 1, 0)
                .withKicks("NE", "(0,0) (-1,0) (-1,1) (0,-2) (-1,-2)")
                .withKicks("ES", "(0,0) (1,0) (1,-1) (1,1)")
                .withKicks("SW", "(0,0) (1,-1) (1,1)")
                .withKicks("WN", "(0,0) (-1,0) (-1,-1) (0,-2) (-1,2)")
                .withKicks("NW", "(0,0) (1,0) (1,1) (0,-2) (1,-2)")
                .withKicks("WS", "(0,0) (-1,0) (-1,-1) (-1,1)")
                .withKicks("SE", "(0,0) (-1,-1) (-1,1)")
                .withKicks("EN", "(0,0) (1,0) (1,-1) (0,2) (1,2)")
                .withKicks("NS", "(0,0) (0,1)")
                .withKicks("EW", "(0,0) (0,-1) (0,1) (1,0)")
                .withKicks("SN", "(0,0) (0,-1)")
                .withKicks("WE", "(0,0) (0,-1) (0,1) (-1,0)");
    }

    private static ShapeTable v() {
        return shape("V", "..X/..X/XXX", 1.5, 0.5)
                .withKicks("NE", "(0,0) (0,1) (-1,0) (0,-2) (-1,-2)")
                .withKicks("ES NW", "(0,0) (0,-1) (0,1) (0,2)")
                .withKicks("SW", "(0,0) (-1,0) (1,0)")
                .withKicks("WN SE", "(0,0) (0,-1) (0,1) (0,-2)")
                .withKicks("WS", "(0,0) (1,0) (-1,0)")
                .withKicks("EN", "(0,0) (0,1) (1,0) (0,-2) (1,-2)")
                .withKicks("NS", "(0,0) (-1,1) (1,-1)")
                .withKicks("EW", "(0,0) (1,1) (-1,-1)")
                .withKicks("SN", "(0,0) (1,-1) (-1,1)")
                .withKicks("WE", "(0,0) (-1,-1) (1,1)");
    }

    private static ShapeTable w() {
        return shape("W", "X../XX./.XX", 1, 1)
                .withKicks("NE", "(0,0) (0,-1) (-1,0) (1,0) (1,-1) (0,2)")
                .withKicks("ES", "(0,0) (1,0) (0,-1) (-2,0) (1,1) (-1,0) (0,1) (-1,-1)")
                .withKicks("SW", "(0,0) (0,-1) (1,-1) (0,1) (0,-2) (-1,-2) (0,2)")
                .withKicks("WN", "(0,0) (-1,0) (-1,1) (0,-1) (0,-2) (0,-3) (-1,-1) (0,1) (0,2) (0,3)")
                .withKicks("NW", "(0,0) (1,0) (1,1) (0,-1) (0,-2) (0,-3) (1,-1) (0,1) (0,2) (0,3)")
                .withKicks("WS", "(0,0) (0,-1) (1,0) (0,1) (-1,0) (-1,-1) (0,2)")
                .withKicks("SE", "(0,0) (-1,0) (0,-1) (2,0) (-1,1) (1,0) (0,1) (1,-1)")
                .withKicks("EN", "(0,0) (0,-1) (-1,-1) (0,1) (0,-2) (1,-2) (0,2)")
                .withKicks("NS", "(0,0) (0,-1) (-1,0)")
                .withKicks("EW", "(0,0) (0,1) (-1,0)")
                .withKicks("SN", "(0,0) (0,1) (1,0)")
                .withKicks("WE", "(0,0) (0,-1) (1,0)");
    }

    private static ShapeTable x() {
        return shape("X", ".X./XXX/.X.", 1, 1)
                .withKicks("NE ES SW WN", "(1,-1) (1,0) (1,1) (1,-2) (1,2)")
                .withKicks("NW WS SE EN", "(-1,-1) (-1,0) (-1,1) (-1,-2) (-1,2)")
                .withKicks("NS EW SN WE", "(0,-1) (0,-2) (0,1) (0,2)");
    }

    private static ShapeTable j5() {
        return shape("J5", "X.../XXXX", 1.5, 0.5)
                .withKicks("NE", "(0,0) (-1,0) (-1,1) (0,-3) (-1,2) (0,1)")
                .withKicks("ES", "(0,0) (1,0) (1,-1) (0,-1) (1,-2) (0,-2) (1,1) (-1,0) (0,2) (1,2)")
                .withKicks("SW", "(0,0) (1,0) (1,-1) (1,1) (-1,0) (0,-2) (1,-2) (0,2)")
                .withKicks("WN", "(0,0) (0,1) (-1,1) (1,0) (-1,-1) (0,2) (-1,2) (0,3) (-1,3) (1,-1)")
                .withKicks("NW", "(0,0) (0,-1) (1,-1) (-1,0) (1,1) (0,-2) (1,-2) (0,-3) (1,-3) (-1,1)")
                .withKicks("WS", "(0,0) (-1,0) (-1,1) (-1,-1) (1,0) (0,2) (-1,2) (0,-2)")
                .withKicks("SE", "(0,0) (-1,0) (-1,1) (0,1) (-1,2) (0,2) (-1,-1) (1,0) (0,-2) (-1,-2)")
                .withKicks("EN", "(0,0) (-1,0) (1,-1) (0,3) (1,-2) (0,1)")
                .withKicks("NS", "(0,0) (0,-1) (-1,-1) (1,-1) (-1,0) (2,-1)")
                .withKicks("EW", "(0,0) (-1,0) (-1,-1) (0,1) (-1,-2)")
                .withKicks("SN", "(0,0) (0,1) (1,1) (-1,1) (1,0) (-2,1)")
                .withKicks("WE", "(0,0) (1,0) (1,1) (0,-1) (1,2)");
    }

    private static ShapeTable r() {
        return shape("R", ".X../XXXX", 1.5, 0.5)
                .withKicks("NE", "(0,0) (-1,0) (-1,1) (1,0) (-1,2) (-1,-1) (0,-3) (0,1)")
                .withKicks("ES", "(0,0) (1,0) (1,-1) (0,-1) (1,-2) (0,-2) (1,1) (-1,0) (0,2) (1,2)")
                .withKicks("SW", "(0,0) (0,1) (1,0) (1,-1) (1,1) (-1,0) (0,-2) (1,-2) (0,2)")
                .withKicks("WN", "(0,0) (0,-1) (-1,0) (0,1) (-1,1) (1,0) (-1,-1) (0,2) (-1,2) (0,3) (-1,3) (1,-1)")
                .withKicks("NW", "(0,0) (0,-1) (1,0) (0,1) (1,-1) (-1,0) (1,1) (0,-2) (1,-2) (0,-3) (1,-3) (-1,1)")
                .withKicks("WS", "(0,0) (0,-1) (-1,0) (-1,1) (-1,-1) (1,0) (0,2) (-1,2) (0,-2)")
                .withKicks("SE", "(0,0) (-1,0) (-1,1) (0,1) (-1,2) (0,2) (-1,-1) (1,0) (0,-2) (-1,-2)")
                .withKicks("EN", "(0,0) (-1,0) (1,0) (1,-1) (1,-2) (1,1) (0,3) (0,1)")
                .withKicks("NS", "(0,0) (0,-1) (1,-1) (-1,0) (2,-1) (0,1)")
                .withKicks("EW", "(0,0) (-1,0) (-1,-1) (0,1) (-1,-2)")
                .withKicks("SN", "(0,0) (0,1) (-1,1) (1,0) (-2,1) (0,-1)")
                .withKicks("WE", "(0,0) (1,0) (1,1) (0,-1) (1,2)");
    }

    private static ShapeTable n() {
        return shape("N", "XX../.XXX", 1.5, 0.5)
                .withKicks("NE", "(0,0) (-1,0) (-1,1) (0,1) (1,0) (1,1) (-1,2) (-2,0) (0,-2)")
                .withKicks("ES", "(0,0) (-1,0) (1,-1) (-1,-1) (1,-2) (1,0) (0,-2) (1,-3) (-1,2) (0,3) (-1,3)")
                .withKicks("SW", "(0,0) (0,-2) (0,-3) (1,2) (1,0) (0,1) (-1,1) (0,-1) (0,2)")
                .withKicks("WN", "(0,0) (-1,0) (1,-1) (1,-2) (1,0) (0,-2) (1,-3) (-1,2) (0,3) (-1,3)")
                .withKicks("NW", "(0,0) (-1,0) (1,-1) (0,-2) (0,-3) (1,0) (1,-2) (1,-3) (0,1) (-1,1)")
                .withKicks("WS", "(0,0) (-1,0) (0,-1) (-1,-2) (1,-1) (1,0) (1,1) (0,2) (0,3)")
                .withKicks("SE", "(0,0) (-1,0) (1,-1) (1,1) (0,-2) (0,-3) (1,0) (1,-2) (1,-3) (0,1) (-1,1)")
                .withKicks("EN", "(0,0) (1,0) (-1,0) (0,-1) (-1,-1) (1,-1) (1,-2) (2,0) (0,2)")
                .withKicks("NS", "(0,0) (-1,0) (0,2) (0,-1)")
                .withKicks("EW", "(0,0) (-1,0) (-1,-1) (0,1) (1,2)")
                .withKicks("SN", "(0,0) (1,0) (0,-2) (0,1)")
                .withKicks("WE", "(0,0) (1,0) (1,1) (0,-1) (-1,-2)");
    }

    private static ShapeTable i5() {
        return shape("I5", "XXXXX", 2, 0)
                .withKicks(
                        "NE SW",
                        "(0,0) (1,-1) (1,0) (1,1) (0,1) (-1,1) (-1,0) (-1,-1) (0,-1) (0,-2)"
                                + " (-2,-1) (-2,-2) (2,0) (2,-1) (2,-2) (1,2) (2,2) (-1,2) (-2,2)")
                .withKicks(
                        "ES WN",
                        "(0,0) (1,0) (1,-1) (0,-1) (-1,-1) (2,-2) (2,-1) (2,0) (1,-2) (0,-2)"
                                + " (-1,-2) (-2,-2) (1,1) (2,1) (2,2) (-1,0) (-2,0) (-2,-1) (0,1)")
                .withKicks(
                        "NW SE",
                        "(0,0) (-1,-1) (-1,0) (-1,1) (0,1) (1,1) (1,0) (1,-1) (0,-1) (0,-2)"
                                + " (2,-1) (2,-2) (-2,0) (-2,-1) (-2,-2) (-1,2) (-2,2) (1,2) (2,2)")
                .withKicks(
                        "WS EN",
                        "(0,0) (-1,0) (-1,-1) (0,-1) (1,-1) (-2,-2) (-2,-1) (-2,0) (-1,-2) (0,-2)"
                                + " (1,-2) (2,-2) (-1,1) (-2,1) (-2,2) (1,0) (2,0) (2,-1) (0,1)");
    }

    private static ShapeTable i3() {
        return shape("I3", "XXX", 1, 0)
                .withKicks("NE SW", "(0,0) (-1,0) (-1,-1) (1,1) (-1,1)")
                .withKicks("ES WN", "(0,0) (1,0) (-1,0) (1,-1) (-1,1)")
                .withKicks("NW SE", "(0,0) (1,0) (1,-1) (-1,1) (1,1)")
                .withKicks("WS EN", "(0,0) (-1,0) (1,0) (-1,-1) (1,1)");
    }

    private static ShapeTable c() {
        return shape("C", ".X/XX", 0.5, 0.5)
                .withKicks("NE WS", "(0,0) (-1,0) (1,0)")
                .withKicks("ES NW", "(0,0) (0,1) (0,-1)")
                .withKicks("SW EN", "(0,0) (1,0) (-1,0)")
                .withKicks("WN SE", "(0,0) (0,-1) (0,1)")
                .withKicks("NS", "(0,0) (0,-1) (1,-1) (-1,-1)")
                .withKicks("EW", "(0,0) (0,-1) (-1,-1) (1,-1)")
                .withKicks("SN", "(0,0) (0,1) (-1,1) (1,1)")
                .withKicks("WE", "(0,0) (0,1) (1,1) (-1,1)");
    }

    private static ShapeTable i2() {
        return shape("I2", "XX", 0.5, -0.5)
                .withKicks("NE WN", "(0,0) (-1,0) (0,1)")
                .withKicks("ES", "(0,0) (1,0) (0,2)")
                .withKicks("SW SE", "(0,0) (0,-1) (-1,0)")
                .withKicks("NW EN", "(0,0) (1,0) (0,1)")
                .withKicks("WS", "(0,0) (-1,0) (0,2)")
                .withKicks("NS", "(0,0) (0,-1) (0,1)")
                .withKicks("EW", "(0,0) (-1,0) (1,0)")
                .withKicks("SN", "(0,0) (0,1) (0,-1)")
                .withKicks("WE", "(0,0) (1,0) (-1,0)");
    }
}
