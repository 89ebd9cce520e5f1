package io.github.minokick.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Help.Ansi;

class ProgressTest {
    /** Reports 25% more at each of the given times, and returns standard error with ~ for "erase the line". */
    private static String shown(Ansi ansi, long... milliseconds) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, ansi);
        AtomicLong clock = new AtomicLong();
        try (Progress progress = new Progress(terminal, "work", clock::get)) {
            for (int i = 0; i < milliseconds.length; i++) {
                clock.set(milliseconds[i] * 1_000_000);
                progress.update((i + 1) / 4.0);
            }
        }
        return err.toString(UTF_8).replace("\r\033[K", "~");
    }

    @Test
    void startsAfterTwoSecondsKeepsAPaceAndCleansUp() {
        assertThat(shown(Ansi.ON, 1999, 2000, 2050, 2100)).isEqualTo("~work 50%~work 100%~");
    }

    @Test
    void isSilentForAQuickRunOrWithNobodyToSeeIt() {
        assertThat(shown(Ansi.ON, 1999)).isEmpty();
        assertThat(shown(Ansi.OFF, 5000)).isEmpty();
    }
}
