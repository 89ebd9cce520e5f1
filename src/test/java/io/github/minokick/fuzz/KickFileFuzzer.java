package io.github.minokick.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.format.KickFile;
import io.github.minokick.systems.KickTable;
import java.util.Optional;

/** Any text is either refused on one line or read to a table that prints and reads back. */
public final class KickFileFuzzer {
    private KickFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        accepts(data);
    }

    static boolean accepts(byte[] data) {
        Optional<KickTable> table = Parsing.attempt(text -> KickFile.parse("fuzzed", text), data);
        table.ifPresent(read ->
                assertThat(KickFile.parse("fuzzed", KickFile.print(read))).isEqualTo(read));
        return table.isPresent();
    }
}
