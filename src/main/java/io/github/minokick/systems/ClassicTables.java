package io.github.minokick.systems;

import static io.github.minokick.systems.SrsTables.spawns;

/**
 * The tables of arcade and console games, which kick little or not at all. x grows rightward and y upward; tests are
 * tried in order. docs/systems.md names the implementation that each table was checked against.
 */
final class ClassicTables {
    private ClassicTables() {}

    static KickTable noKicks() {
        return unkicked("no-kicks").build();
    }

    static KickTable noKicks180() {
        return unkicked("no-kicks-180").kicks("IJLSTZ", "180", "(0,0)").build();
    }

    static KickTable sega() {
        return segaFrame("sega").build();
    }

    /** The kicks that {@link ArikaKicks} and {@link SegaExtended} put their conditions on. */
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

    static KickTable gameBoyColor() {
        return unkicked("game-boy-color")
                .kicks("JLSTZ", "NE WS", "(0,0) (-1,1)")
                .kicks("JLSTZ", "ES NW", "(0,0) (1,1)")
                .kicks("JLSTZ", "SW EN", "(0,0) (1,-1)")
                .kicks("JLSTZ", "WN SE", "(0,0) (-1,-1)")
                .spawn(spawns("JLT", "south:4:17"))
                .spawn(spawns("SZ", "north:4:16"))
                .spawn(spawns("I", "north:4:17"))
                .spawn(spawns("O", "south:5:17"))
                .build();
    }

    static KickTable tengen() {
        return KickTable.builder("tengen", YAxis.UP)
                .frame("JLSTZ", "(0,0) (-1,0) (0,1) (0,0)")
                .frame("I", "(0,0) (0,-1) (1,0) (0,-2)")
                .kicks("IJLSTZ", "cw ccw", "(0,0) (-1,0)")
                .spawn(spawns("JLSTZ", "south:4:21"))
                .spawn(spawns("I", "south:5:20"))
                .spawn(spawns("O", "south:5:21"))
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

    static KickTableBuilder segaSpawns(KickTableBuilder builder) {
        return builder.spawn(spawns("JLT", "south:4:19"))
                .spawn(spawns("OSZ", "north:4:18"))
                .spawn(spawns("I", "north:4:19"));
    }
}
