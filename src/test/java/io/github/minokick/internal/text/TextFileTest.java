package io.github.minokick.internal.text;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
    void readsEachEncodingWithOrWithoutItsMark(String encoding) throws IOException {
        String mark = encoding.startsWith("UTF") ? "\uFEFF" : "";
        for (String text :
                List.of("", "X", "\u00E9t\u00E9", "# caf\u00E9\r\nX...", mark + "X...", "X...\n".repeat(5000))) {
            Path file = Files.write(folder.resolve("board.txt"), text.getBytes(encoding));
            assertThat(TextFile.read(file, 100_000)).isEqualTo(text);
        }
    }

    @Test
    void refusesOneByteMoreThanTheLimit() throws IOException {
        Path file = Files.writeString(folder.resolve("board.txt"), "X".repeat(8192));
        assertThat(TextFile.read(file, 8192)).hasSize(8192);
        assertThat(refusalOf(() -> TextFile.read(file, 8191))).contains("over 8191 bytes");
    }
}
