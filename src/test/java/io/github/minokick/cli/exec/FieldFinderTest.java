package io.github.minokick.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class FieldFinderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        cells  | 0 <= c <             | 0 < c <                             | 10 | 40 | false
        cells  | r < len(rows) and    | r < len(rows) - 1 and               | 10 | 40 | false
        cells  | r < len(rows) and    | r < 20 and                          | 10 | 20 | false
        cells  | r < len(rows) and    | r < 19 and                          | 10 | 20 | false
        cells  | r < len(rows) and    | r < 23 and                          | 10 | 23 | false
        cells  | c < len(rows[0])     | c < 8                               | 8  | 40 | false
        cells  | c < len(rows[0])     | c < 12                              | 12 | 40 | false
        cells  | new = (facing        | assert len(rows) == 22; new = (facing | 10 | 22 | false
        cells  | field.split("/")     | [field.split("/")[r] for r in range(23)] | 10 | 23 | false
        cells  | 0 <= r < len         | r < len                             | 10 | 40 | false
        pieces | y + dy < height      | y + dy < 24                         | 10 | 24 | false
        pieces | y + dy < height      | y + dy                              | 10 | 40 | true
        """)
    void findsTheProgramsOwnField(
            String protocol, String from, String to, int width, int rows, boolean openTop, @TempDir Path folder)
            throws Exception {
        Conversation conversation =
                new Conversation(DocumentedProgram.write(folder, protocol, from, to), Duration.ofSeconds(60));
        Program program = Program.of(
                conversation, open -> protocol.equals("cells") ? Protocol.cells(open) : Protocol.pieces("srs"));

        assertThat(conversation.runDuring(() -> FieldFinder.find(program)))
                .contains(new ProgramField(width, rows, openTop));
    }
}
