package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.cli.io.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Help.Ansi;

class TourTest {
    @Test
    void setsTheThreeStrategiesSideBySide() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new Tour(new Terminal(InputStream.nullInputStream(), out, out, Ansi.OFF)).run();
        assertThat(out.toString(UTF_8).lines().map(line -> line.replaceAll(" {2,}", " | ")))
                .containsSubsequence(
                        "start | srs | srs-if-chain | wall-offset",
                        "I:north:4:0 | I:east:6:2 | I:east:4:2 | I:north:4:0",
                        "I:north:4:0 | I:north:3:2 | I:north:3:2 | I:north:4:0",
                        " | kick (2,0) | blocked | kick (2,0)",
                        " | full, 3 rows | full, 3 rows | blocked");
    }
}
