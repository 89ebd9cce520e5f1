package io.github.minokick.cli;

import picocli.CommandLine.Command;

@Command(name = "perft", description = "Not built yet.")
final class PerftCommand implements Runnable {
    private final Terminal terminal;

    PerftCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.flush();
        throw new UnsupportedOperationException("not built yet");
    }
}
