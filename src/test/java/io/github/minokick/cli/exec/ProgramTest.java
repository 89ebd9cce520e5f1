package io.github.minokick.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.minokick.cli.Run;
import io.github.minokick.internal.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ProgramTest {
    @TempDir
    Path folder;

    /** Runs a protocol's example with one change. */
    private Run documented(String protocol, String from, String to, String... options) throws IOException {
        Stream<String> command = Stream.of(
                "compare",
                "srs",
                "--protocol",
                protocol,
                "--exec",
                DocumentedProgram.write(folder, protocol, from, to));
        return Run.of(Stream.concat(command, Stream.of(options)).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"pieces, 10x40, T", "pieces, 10x22, IO", "pieces, 6x8, LJSZ", "cells, 10x22, IO", "cells, 6x8, TLJSZ"})
    void theDocumentedProgramsAreUnrefutedOnAnyField(String protocol, String field, String pieces) throws IOException {
        Run run = documented(protocol, "", "", "--field", field, "--pieces", pieces, "--samples", "10");

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).startsWith("unrefuted").doesNotContain("proved equal");
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"pieces", "cells"})
    void theLineToSendShowsTheFaultAndTheMendedProgramAnswersAsExpected(String protocol) throws Exception {
        String[] options = {"--pieces", "S", "--turns", "cw", "--field", "10x12", "--samples", "0"};
        Run run = documented(protocol, "(0, 2), (1, 2)]", "(0, 2), (1, -2)]", options);
        assertThat(run.out()).contains("one wrong entry in S.ES").doesNotContain("java:", "assert");
        String line = valueOf("send:", run);
        assertThat(answer(line)).isNotEqualTo(valueOf("expect:", run));

        documented(protocol, "", "", options);
        assertThat(answer(line)).isEqualTo(valueOf("expect:", run));
    }

    @Test
    void aProgramWithAnOpenTopIsToldSoAndCanBeComparedWithOne() throws IOException {
        String closed = "0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] == \".\"";
        String open = "r < len(rows) and 0 <= c < len(rows[0]) and (r < 0 or rows[r][c] == \".\")";

        assertThat(documented("cells", closed, open, "--field=6x8", "--pieces=IT", "--samples=10")
                        .out())
                .contains("Likely cause: open top");
        assertThat(documented("cells", closed, open, "--field=6x8", "--pieces=IT", "--samples=10", "--open-top")
                        .out())
                .startsWith("unrefuted");
        assertThat(documented("cells", "", "", "--field=6x8", "--pieces=IT", "--samples=10", "--open-top")
                        .out())
                .startsWith("refuted");
    }

    private static String valueOf(String label, Run run) {
        return run.out().split(label, 2)[1].lines().findFirst().orElseThrow().strip();
    }

    private String answer(String line) throws Exception {
        Process python = new ProcessBuilder(
                        "python3", folder.resolve("my rotation.py").toString())
                .redirectInput(
                        Files.writeString(folder.resolve("line"), line + "\n").toFile())
                .start();
        return new String(python.getInputStream().readAllBytes(), UTF_8).strip();
    }

    @Test
    void aProgramIsNotAskedForATurnThatTheReferenceLacks() throws IOException {
        Run run = documented("pieces", "(1 if turn == \"cw\" else 3)", "{'cw': 1, 'ccw': 3}[turn]", "--pieces", "O");

        assertThat(run.err()).isEmpty();
        assertThat(run.lines().get(0)).startsWith("unrefuted").endsWith("for O only; half turns were not compared.");
    }

    @Test
    void aWrongEntryIsFoundNamedAndDrawn() throws IOException {
        Path page = folder.resolve("report.html");

        Run run = documented(
                "pieces",
                "(0, 2), (1, 2)]",
                "(0, 2), (1, -2)]",
                "--pieces",
                "S",
                "--turns",
                "cw",
                "--html",
                page.toString());

        assertThat(run.out()).contains("one wrong entry in S.ES: (1,-2) should be (1,2)");
        assertThat(run.status()).isOne();
        String html = Files.readString(page);
        assertThat(html).contains("<svg", "not checked", "python3 &#39;", "<dt>send</dt><dd><code>srs\t");
        assertThat(Stream.of("&#8800;</a></td>", "&#8776;</td>", "&#183;</td>"))
                .as("transitions that differ, were tested and were not")
                .map(sign -> html.split(sign, -1).length - 1)
                .containsExactly(2, 2, 52);
    }

    @Test
    void answersMayBeLooselyWritten() {
        Run run = Run.of(
                "compare",
                "srs",
                "--pieces",
                "O",
                "--by-cells",
                "--samples",
                "0",
                "--exec",
                "while read -r line; do echo chatter >&2; printf ' Blocked\\r\\n\\n'; done");

        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "echo 'no table' >&2; exit 3                         | ended with status 3 at line 1 (I:north:1:0 cw"
                        + " on the empty board), after the error 'no table'",
                "./no-such-program                                   | ended with status 127",
                "exec >&-; sleep 60                                  | closed its input or output",
                "sleep 60                                            | gave no answer in 1 s",
                "yes blocked                                         | floods its output",
                "yes ''                                              | floods its output",
                "cat /dev/zero                                       | floods its output",
                "while read -r l; do printf 'blocked\\nok\\n'; done  | floods its output",
                "cat                                                 | printed 'srs<U+0009>",
                "while read -r l; do echo east:1:1; done             | print blocked, or the turned I in the form"
                        + " I:north:1:0",
                "while read -r l; do echo blocked; done; echo bye    | printed 'bye' after its last answer",
                "` `                                                 | --exec is blank",
            })
    void aProgramThatBreaksTheProtocolGetsOneLine(String command, String expected) {
        String timeout = command.startsWith("sleep") ? "1" : "60";

        Run run = Run.of(
                "compare",
                "srs",
                "--pieces",
                "I",
                "--turns",
                "cw",
                "--samples",
                "0",
                "--timeout",
                timeout,
                "--exec",
                command);

        assertThat(run.err()).contains(expected).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"read -r l; echo nonsense; wait", "while read -r l; do echo blocked; done"})
    void noProcessIsLeftBehind(String ending) throws IOException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/setsid")));
        Path ids = folder.resolve("ids");
        String orphan = "(trap '' TERM HUP; sleep 60 >/dev/null & echo $! >> '" + ids + "'); ";
        String child = "sleep 60 >/dev/null & echo $! $$ >> '" + ids + "'; ";

        Run.of("compare", "srs", "--pieces", "O", "--by-cells", "--samples", "0", "--exec", orphan + child + ending);

        assertThat(Text.words(Files.readString(ids))).hasSize(3).allMatch(ProgramTest::ends);
    }

    /** A process that has ended but is not yet reaped has no command. */
    private static boolean ends(String id) {
        long deadline = System.nanoTime() + Duration.ofSeconds(20).toNanos();
        while (ProcessHandle.of(Long.parseLong(id))
                .flatMap(process -> process.info().command())
                .isPresent()) {
            if (System.nanoTime() > deadline) {
                return false;
            }
            Thread.onSpinWait();
        }
        return true;
    }
}
