package io.github.minokick.fuzz;

import io.github.minokick.format.Fumen;

/** Any text is either refused on one line or read to a fumen that prints and reads back. */
public final class FumenFuzzer {
    private FumenFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        accepts(data);
    }

    static boolean accepts(byte[] data) {
        Parsing.attempt(Fumen::findAll, data);
        return Parsing.roundTrip(Fumen::parse, data);
    }
}
