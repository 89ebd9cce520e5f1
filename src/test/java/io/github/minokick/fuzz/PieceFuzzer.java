package io.github.minokick.fuzz;

import io.github.minokick.Piece;

/** Any text is either refused on one line or read to a piece that prints and reads back. */
public final class PieceFuzzer {
    private PieceFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        accepts(data);
    }

    static boolean accepts(byte[] data) {
        return Parsing.roundTrip(Piece::parse, data);
    }
}
