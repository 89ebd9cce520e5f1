package io.github.minokick.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class CrashesTest {
    @TempDir
    Path folder;

    private Run compare(String pieces, String... changes) throws IOException {
        String command = DocumentedProgram.write(folder, "cells", changes);
        return Run.of("compare", "srs", "--protocol=cells", "--samples=10", "--pieces", pieces, "--exec", command);
    }

    @Test
    void aCrashAtAnEdgeHidesNoOtherFault() throws IOException {
        Run run = compare("S", "0 <= r < len(rows)", "0 <= r", "(0, 2), (1, 2)]", "(0, 2), (1, -2)]");

        assertThat(run.out())
                .startsWith("refuted")
                .contains("  send: ....", "IndexError", "leaves its array past the floor;", "wrong entry in S.ES");
        assertThat(run.status()).isOne();
    }

    @Test
    void aCrashThatNoTurnSetsOffGetsNoCauseAndKeepsItsMessage() {
        String errors = "echo 'TypeError: no row' >&2; echo '    at f (node:errors:1)' >&2; echo 'Node.js v20' >&2";

        Run run = Run.of("compare", "srs", "--exec", "read -r l; echo blocked; read -r l; " + errors + "; exit 1");

        assertThat(run.out())
                .contains("ended with status 1", "  send: srs\t", "TypeError: no row", "crashed too often")
                .doesNotContain("Likely cause");
        assertThat(run.status()).isOne();
    }

    @Test
    void aProgramOfAnotherSizeGetsAHintWhetherOrNotItAnswers() throws IOException {
        assertThat(compare("T", "r < len(rows)", "r < 20").out()).contains("give --field 10x20");
        assertThat(compare("T", "new = (facing", "assert len(rows) == 20; new = (facing")
                        .err())
                .contains("AssertionError", "give --field 10x20");
    }

    @Test
    void aWrongShapeIsAFinding() throws IOException {
        Run run = compare("L", "\"L\": \"..X/XXX/...\"", "\"L\": \"X../XXX/...\"");

        assertThat(run.out()).contains("is not the shape of L", "send:").doesNotContain("throws");
        assertThat(run.status()).isOne();
    }
}
