package io.github.minokick.fuzz;

import io.github.minokick.Board;

/** Any text is either refused on one line or read to a board that prints and reads back. */
public final class BoardFuzzer {
    private BoardFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        accepts(data);
    }

    static boolean accepts(byte[] data) {
        return Parsing.roundTrip(Board::parse, data);
    }
}
