package io.github.minokick.cli;

import io.github.minokick.cli.io.Terminal;
import io.github.minokick.compare.Verdict;
import java.util.stream.Stream;

/** Prints the report of a command whose exit status tells whether it found something. */
final class Findings {
    private Findings() {}

    /** Returns the exit status, which stands even if the reader leaves early, as {@code head} does. */
    static int print(Terminal terminal, String report, Stream<Verdict> verdicts) {
        try {
            terminal.println(report);
        } catch (Terminal.OutputFailed e) {
            if (!e.isClosedPipe()) {
                throw e;
            }
        }
        return verdicts.anyMatch(Verdict.REFUTED::equals) ? Main.FOUND : Main.FINE;
    }
}
