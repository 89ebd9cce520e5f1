package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressTest {
    /** Reports 25% more at each of the given times, and returns standard error with ~ for "erase the line". */
    private static String shown(Tty tty, String term, long... milliseconds) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, tty, Map.of("TERM", term));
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
        assertThat(shown(new Tty(false, true), "xterm", 1999, 2000, 2050, 2100)).isEqualTo("~work 50%~work 100%~");
    }

    @Test
    void isSilentForAQuickRunOrWithNobodyToSeeIt() {
        assertThat(shown(new Tty(true, true), "xterm", 1999)).isEmpty();
        assertThat(shown(new Tty(true, false), "xterm", 5000)).isEmpty();
        assertThat(shown(new Tty(true, true), "dumb", 5000)).isEmpty();
    }
}
