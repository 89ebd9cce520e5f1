package io.github.minokick.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A protocol's example, straight from the page that documents it. */
final class DocumentedProgram {
    private DocumentedProgram() {}

    /** Writes it with some changes, each an old text and then a new one, and returns the command that runs it. */
    static String write(Path folder, String protocol, String... changes) throws IOException {
        assumeTrue(Stream.of(System.getenv("PATH").split(":", -1))
                .anyMatch(path -> Files.isExecutable(Path.of(path, "python3"))));
        String page = Files.readString(Path.of("docs/other-languages.md"));
        int section = page.indexOf("## The " + protocol + " protocol");
        int start = page.indexOf("```python\n", section) + "```python\n".length();
        String source = page.substring(start, page.indexOf("```", start));
        for (int i = 0; i < changes.length; i += 2) {
            assertThat(source).contains(changes[i]);
            source = source.replace(changes[i], changes[i + 1]);
        }
        return "python3 '" + Files.writeString(folder.resolve("my rotation.py"), source) + "'";
    }
}
