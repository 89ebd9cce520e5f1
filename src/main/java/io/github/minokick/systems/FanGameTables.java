package io.github.minokick.systems;

import static io.github.minokick.systems.ClassicTables.segaSpawns;
import static io.github.minokick.systems.SrsTables.spawns;

/**
 * The tables of fan games that owe nothing to SRS's kicks. x grows rightward and y upward; tests are tried in order.
 * docs/systems.md names the implementation that each table was checked against.
 */
final class FanGameTables {
    private FanGameTables() {}

    static KickTable dtet() {
        return segaSpawns(KickTable.builder("dtet", YAxis.UP))
                .frame("JLSTZ", "(0,-1) (0,0) (0,0) (0,0)")
                .frame("I", "(0,-1) (1,0) (1,-1) (0,-1)")
                .kicks("IJLSTZ", "cw", "(0,0) (1,0) (-1,0) (0,-1) (1,-1) (-1,-1)")
                .kicks("IJLSTZ", "ccw 180", "(0,0) (-1,0) (1,0) (0,-1) (-1,-1) (1,-1)")
                .build();
    }

    static KickTable tetraX() {
        return KickTable.builder("tetra-x", YAxis.UP)
                .kicks("JLSTZ", "cw", "(0,0) (0,-1) (-1,0) (1,0) (-1,-1) (1,-1) (0,1) (-1,1) (1,1)")
                .kicks("JLSTZ", "ccw", "(0,0) (0,-1) (1,0) (-1,0) (1,-1) (-1,-1) (0,1) (1,1) (-1,1)")
                .kicks("JLSTZ", "180", "(0,0) (0,-1) (0,1) (-1,0) (1,0)")
                .kicks("I", "NE", "(0,0) (0,1) (0,2) (0,-1) (1,1) (-1,1) (1,2) (-1,2)")
                .kicks("I", "NW", "(0,0) (0,1) (0,2) (0,-1) (-1,1) (1,1) (-1,2) (1,2)")
                .kicks("I", "SW", "(0,0) (0,-1) (0,-2) (0,1) (1,-1) (-1,-1) (1,-2) (-1,-2)")
                .kicks("I", "SE", "(0,0) (0,-1) (0,-2) (0,1) (-1,-1) (1,-1) (-1,-2) (1,-2)")
                .kicks("I", "ES EN", "(0,0) (0,1) (0,2) (0,-1) (-1,0) (1,0) (2,0)")
                .kicks("I", "WN WS", "(0,0) (0,1) (0,2) (0,-1) (1,0) (-1,0) (-2,0)")
                .kicks("I", "180", "(0,0) (0,1) (0,-1)")
                .spawn(spawns("IOTLJSZ", "north:4:21"))
                .build();
    }

    static KickTable asc() {
        String clockwise = "(0,0) (-1,0) (0,-1) (-1,-1) (0,-2) (-1,-2) (-2,0) (-2,-1) (-2,-2) (1,0) (1,-1)"
                + " (0,1) (-1,1) (-2,1) (1,-2) (2,0) (0,2) (-1,2) (-2,2) (2,-1) (2,-2) (1,1)";
        String counterclockwise = "(0,0) (1,0) (0,-1) (1,-1) (0,-2) (1,-2) (2,0) (2,-1) (2,-2) (-1,0) (-1,-1)"
                + " (0,1) (1,1) (2,1) (-1,-2) (-2,0) (0,2) (1,2) (2,2) (-2,-1) (-2,-2) (-1,1)";
        return KickTable.builder("asc", YAxis.UP)
                .frame("IOTLJSZ", "(0,0) (0,0) (0,0) (0,0)")
                .kicks("IOTLJSZ", "cw", clockwise)
                .kicks("IOTLJSZ", "ccw", counterclockwise)
                .kicks("IOTLJSZ", "180", "(0,0)")
                .build();
    }

    static KickTable ascPlus() {
        String half = "(0,0) (-1,0) (1,0) (0,-1) (-1,-1) (1,-1) (0,-2) (-1,-2) (1,-2) (-2,0) (2,0)"
                + " (-2,-1) (2,-1) (-2,1) (2,1) (0,2) (-1,2) (1,2)";
        return asc().toBuilder("asc-plus", YAxis.UP)
                .kicks("IOTLJSZ", "180", half)
                .build();
    }

    static KickTable cultris2() {
        return KickTable.builder("cultris-2", YAxis.UP)
                .kicks("IJLSTZ", "cw ccw 180", "(0,0) (-1,0) (1,0) (0,-1) (-1,-1) (1,-1) (-2,0) (2,0)")
                .build();
    }
}
