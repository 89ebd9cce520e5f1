package io.github.minokick.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFileTest {
    private static final String BOARD = "XXX...XXXX/XXXX.XXXXX";
    private static final String FUMEN = "v115@RhC8CeH8AeE8JeFLYCAouBAA";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "show LIST --svg",
                "rotate --system srs T:north:4:1 cw --svg",
                "compare srs nes --pieces O --field 4x4 --html",
                "reach srs nes --boards LIST --html"
            })
    void eachOptionReplacesOnlyItsOwnKind(String command) throws IOException {
        String list = file("list", BOARD).toString();
        Path output = folder.resolve("output");
        String[] args = Stream.concat(Stream.of(command.split(" ")), Stream.of(output.toString()))
                .map(word -> word.equals("LIST") ? list : word)
                .toArray(String[]::new);
        String otherOutput = command.endsWith("svg") ? "<!DOCTYPE html>\n<svg></svg>" : "<svg></svg>";
        for (String text : List.of(BOARD, FUMEN, "T.NE=(0,0)", otherOutput)) {
            Files.writeString(output, text);
            Run run = Run.of(args);
            assertThat(run.err()).contains("output' exists and is not an", "directly after the option");
            assertThat(run.status()).isEqualTo(2);
            assertThat(output).hasContent(text);
        }

        Files.writeString(output, "");
        assertThat(Run.of(args).err()).isEmpty();
        String written = Files.readString(output);
        Files.writeString(output, written + "older");
        assertThat(Run.of(args).err()).isEmpty();
        assertThat(output).hasContent(written);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("list", "output");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInputOfTheSameKindIsKeptUnderEveryName() throws IOException {
        String text = "<svg><a href=\"https://example.org/?" + FUMEN + "\"></a></svg>";
        Path input = file("in.svg", text);
        for (Path name : List.of(
                folder.resolve("./in.svg"),
                Files.createSymbolicLink(folder.resolve("soft.svg"), input),
                Files.createLink(folder.resolve("hard.svg"), input))) {
            assertThat(Run.of("show", "--svg", name.toString(), input + "#1").err())
                    .contains("is also an input");
            assertThat(name).hasContent(text);
        }
    }

    @Test
    void aFileThatAListNamesIsAnInput() throws IOException {
        String text = "<html><a href=\"https://example.org/?" + FUMEN + "\"></a></html>";
        String page = file("links.html", text).toString();
        String list = file("list", page).toString();
        assertThat(Run.of("reach", "srs", "nes", "--boards", list, "--html", page)
                        .err())
                .contains("is also an input");
        assertThat(Path.of(page)).hasContent(text);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReplacedFileKeepsItsLinkAndPermissions() throws IOException {
        Path old = file("old.svg", "<?xml version=\"1.0\"?>\n<!-- drawn -->\n<svg></svg>");
        Files.setPosixFilePermissions(old, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.svg"), old);

        assertThat(Run.of("show", "--svg", link.toString(), BOARD).status()).isZero();
        assertThat(link).isSymbolicLink();
        assertThat(old).content().contains("minokick");
        assertThat(Files.getPosixFilePermissions(old)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    }
}
