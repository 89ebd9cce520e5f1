package io.github.minokick.systems;

import io.github.minokick.Piece;
import io.github.minokick.internal.text.TableText;

/**
 * The systems that change a few rows of {@link Srs}. x grows rightward and y upward; tests are tried in order.
 * docs/systems.md names the implementation that each table was checked against.
 */
final class SrsTables {
    private SrsTables() {}

    static KickTable srsPlus() {
        return withTetrioHalfTurns(withShortHalfTurns("srs-plus"))
                .kicks("I", "NE", "(0,0) (1,0) (-2,0) (-2,-1) (1,2)")
                .kicks("I", "NW", "(0,0) (-1,0) (2,0) (2,-1) (-1,2)")
                .kicks("I", "WS", "(0,0) (1,0) (-2,0) (1,2) (-2,-1)")
                .kicks("I", "SE", "(0,0) (-2,0) (1,0) (-2,1) (1,-2)")
                .kicks("I", "EN", "(0,0) (-1,0) (2,0) (-1,-2) (2,1)")
                .build();
    }

    static KickTable srsTetrio180() {
        return withTetrioHalfTurns(Srs.TABLE.toBuilder("srs-tetrio-180", YAxis.UP))
                .kicks("I", "180", "(0,0)")
                .build();
    }

    static KickTable srsX() {
        return withLongHalfTurns(Srs.TABLE, "srs-x")
                .spawn(spawns("IOTLJSZ", "north:4:21"))
                .build();
    }

    static KickTable srsJstris180() {
        return withShortHalfTurns("srs-jstris-180").build();
    }

    static KickTable srsNullpomino180() {
        return withLongHalfTurns(Srs.TABLE, "srs-nullpomino-180").build();
    }

    static KickTable arikaSrs() {
        return Srs.TABLE.toBuilder("arika-srs", YAxis.UP)
                .kicks("I", "NE", "(0,0) (-2,0) (1,0) (1,2) (-2,-1)")
                .kicks("I", "SW", "(0,0) (2,0) (-1,0) (2,1) (-1,-1)")
                .kicks("I", "WN", "(0,0) (-2,0) (1,0) (-2,1) (1,-2)")
                .kicks("I", "NW", "(0,0) (2,0) (-1,0) (-1,2) (2,-1)")
                .kicks("I", "WS", "(0,0) (1,0) (-2,0) (1,2) (-2,-1)")
                .kicks("I", "SE", "(0,0) (-2,0) (1,0) (-2,1) (1,-1)")
                .spawn(spawns("OTLJSZ", "north:4:18"))
                .spawn(spawns("I", "north:4:19"))
                .build();
    }

    static KickTable arikaSrs180() {
        return withLongHalfTurns(arikaSrs(), "arika-srs-180").build();
    }

    /** Also sets TETR.IO's spawns. */
    private static KickTableBuilder withTetrioHalfTurns(KickTableBuilder builder) {
        return builder.kicks("JLSTZ", "NS", "(0,0) (0,1) (1,1) (-1,1) (1,0) (-1,0)")
                .kicks("JLSTZ", "EW", "(0,0) (1,0) (1,2) (1,1) (0,2) (0,1)")
                .kicks("JLSTZ", "SN", "(0,0) (0,-1) (-1,-1) (1,-1) (-1,0) (1,0)")
                .kicks("JLSTZ", "WE", "(0,0) (-1,0) (-1,2) (-1,1) (0,2) (0,1)")
                .spawn(spawns("IOTLJSZ", "north:4:21"));
    }

    private static KickTableBuilder withShortHalfTurns(String name) {
        return Srs.TABLE.toBuilder(name, YAxis.UP)
                .kicks("IJLSTZ", "NS", "(0,0) (0,1)")
                .kicks("IJLSTZ", "EW", "(0,0) (1,0)")
                .kicks("IJLSTZ", "SN", "(0,0) (0,-1)")
                .kicks("IJLSTZ", "WE", "(0,0) (-1,0)");
    }

    private static KickTableBuilder withLongHalfTurns(KickTable table, String name) {
        return table.toBuilder(name, YAxis.UP)
                .kicks(
                        "JLSTZ",
                        "NS",
                        "(0,0) (1,0) (2,0) (1,-1) (2,-1) (-1,0) (-2,0) (-1,-1) (-2,-1) (0,1) (3,0) (-3,0)")
                .kicks(
                        "JLSTZ",
                        "EW",
                        "(0,0) (0,-1) (0,-2) (-1,-1) (-1,-2) (0,1) (0,2) (-1,1) (-1,2) (1,0) (0,-3) (0,3)")
                .kicks("JLSTZ", "SN", "(0,0) (-1,0) (-2,0) (-1,1) (-2,1) (1,0) (2,0) (1,1) (2,1) (0,-1) (-3,0) (3,0)")
                .kicks("JLSTZ", "WE", "(0,0) (0,-1) (0,-2) (1,-1) (1,-2) (0,1) (0,2) (1,1) (1,2) (-1,0) (0,-3) (0,3)")
                .kicks("I", "NS", "(0,0) (-1,0) (-2,0) (1,0) (2,0) (0,-1)")
                .kicks("I", "EW", "(0,0) (0,-1) (0,-2) (0,1) (0,2) (-1,0)")
                .kicks("I", "SN", "(0,0) (1,0) (2,0) (-1,0) (-2,0) (0,1)")
                .kicks("I", "WE", "(0,0) (0,-1) (0,-2) (0,1) (0,2) (1,0)");
    }

    /** Returns a piece of each type at one place, which is written {@code orientation:x:y}. */
    static Piece[] spawns(String types, String place) {
        return TableText.types(types).stream()
                .map(type -> Piece.parse(type + ":" + place))
                .toArray(Piece[]::new);
    }
}
