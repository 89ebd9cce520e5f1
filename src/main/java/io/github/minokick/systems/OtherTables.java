package io.github.minokick.systems;

import static io.github.minokick.systems.SrsTables.spawns;

/**
 * The tables that owe nothing to SRS's kicks. x grows rightward and y upward; tests are tried in order.
 * docs/systems.md names the implementation that each table was checked against.
 */
final class OtherTables {
    private OtherTables() {}

    static KickTable noKicks() {
        return unkicked("no-kicks").build();
    }

    static KickTable sega() {
        return segaFrame("sega").build();
    }

    /** The kicks that {@link ArikaKicks} puts its conditions on. */
    static KickTable ars() {
        return segaFrame("ars").kicks("JLSTZ", "cw ccw", "(0,0) (1,0) (-1,0)").build();
    }

    static KickTable arsTi() {
        return ars().toBuilder("ars-ti", YAxis.UP)
                .kicks("T", "EN WN", "(0,0) (1,0) (-1,0) (0,1)")
                .kicks("I", "EN ES WN WS", "(0,0) (1,0) (2,0) (-1,0)")
                .kicks("I", "NE NW SE SW", "(0,0) (0,1) (0,2)")
                .build();
    }

    static KickTable nes() {
        return unkicked("nes")
                .frame("SZ", "(0,-1) (0,0) (0,0) (1,0)")
                .frame("I", "(0,-1) (1,0) (1,-1) (1,-1)")
                .spawn(spawns("IOTLJSZ", "south:5:19"))
                .build();
    }

    static KickTable gameBoy() {
        return unkicked("game-boy")
                .frame("SZ", "(0,-1) (-1,0) (0,0) (0,0)")
                .frame("I", "(0,-1) (0,0) (1,-1) (0,-1)")
                .spawn(spawns("TLJSZ", "south:4:16"))
                .spawn(spawns("IO", "south:5:16"))
                .build();
    }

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

    private static KickTableBuilder unkicked(String name) {
        return KickTable.builder(name, YAxis.UP).kicks("IJLSTZ", "cw ccw", "(0,0)");
    }

    private static KickTableBuilder segaFrame(String name) {
        return segaSpawns(unkicked(name))
                .frame("JLT", "(0,-1) (0,0) (0,0) (0,0)")
                .frame("S", "(0,-1) (-1,0) (0,0) (0,0)")
                .frame("Z", "(0,-1) (0,0) (0,0) (1,0)")
                .frame("I", "(0,0) (1,0) (1,0) (1,-1)");
    }

    private static KickTableBuilder segaSpawns(KickTableBuilder builder) {
        return builder.spawn(spawns("JLT", "south:4:19"))
                .spawn(spawns("OSZ", "north:4:18"))
                .spawn(spawns("I", "north:4:19"));
    }
}
