package io.github.minokick.internal.text;

import static io.github.minokick.testing.Refusals.refusalOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @TempDir
    Path folder;

    private String read(byte[] bytes) throws IOException {
        return TextFile.read(Files.write(folder.resolve("board.txt"), bytes), 100_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsUnicodeWithOrWithoutItsMark(String encoding) throws IOException {
        for (String text : List.of(
                "",
                "X",
                "\u00E9t\u00E9",
                "# caf\u00E9 \u4E0A\r\n(\u22121,\u00A01)",
                "\uFEFF# \uFFFD\nX...",
                "\uFEFF\u25A0\u25A1\uD83D\uDFE6\u2B1B",
                "X...\n".repeat(5000))) {
            assertThat(read(text.getBytes(encoding))).isEqualTo(text);
        }
    }

    @Test
    void aByteOfAnotherEncodingHarmsNothingAroundIt() throws IOException {
        assertThat(read("# \u00C3\u00A9 caf\u00E9\nX...\u00A0".getBytes(ISO_8859_1)))
                .isEqualTo("# \u00E9 caf\uFFFD\nX...\uFFFD");
    }

    @Test
    @Timeout(60)
    void givesALineBeforeTheNextOneArrives() throws IOException {
        try (PipedOutputStream out = new PipedOutputStream()) {
            PipedInputStream in = new PipedInputStream(out);
            out.write("X...\n".getBytes(ISO_8859_1));
            TextFile.Characters characters = TextFile.characters(in);
            for (char sent : "X...\n".toCharArray()) {
                assertThat(characters.next()).isEqualTo(sent);
            }
        }
    }

    @Test
    void refusesOneCharacterMoreThanTheLimit() throws IOException {
        Path file = Files.writeString(folder.resolve("board.txt"), "X".repeat(8192));
        assertThat(TextFile.read(file, 8192)).hasSize(8192);
        assertThat(refusalOf(() -> TextFile.read(file, 8191))).contains("over 8191 characters");
    }
}
