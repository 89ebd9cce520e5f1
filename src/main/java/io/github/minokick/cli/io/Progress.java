package io.github.minokick.cli.io;

import java.time.Duration;
import java.util.function.LongSupplier;

/** A percentage on standard error, shown only on a terminal and once a run has taken two seconds. */
public final class Progress implements AutoCloseable {
    private static final long DELAY = Duration.ofSeconds(2).toNanos();
    private static final long INTERVAL = Duration.ofMillis(100).toNanos();
    private static final String ERASE_LINE = "\r\033[K";

    private final Terminal terminal;
    private final String label;
    private final LongSupplier clock;
    private long due;
    private boolean shown;

    public Progress(Terminal terminal, String label) {
        this(terminal, label, System::nanoTime);
    }

    Progress(Terminal terminal, String label, LongSupplier clock) {
        this.terminal = terminal;
        this.label = label;
        this.clock = clock;
        this.due = clock.getAsLong() + DELAY;
    }

    /** Reports the share of the work that is done, from 0 to 1. Any thread may call it, as often as it likes. */
    public synchronized void update(double done) {
        long now = clock.getAsLong();
        if (terminal.ansi().enabled() && now - due >= 0) {
            due = now + INTERVAL;
            shown = true;
            terminal.printError(ERASE_LINE + label + " " + (int) (100 * done) + "%");
        }
    }

    @Override
    public synchronized void close() {
        if (shown) {
            terminal.printError(ERASE_LINE);
        }
    }
}
