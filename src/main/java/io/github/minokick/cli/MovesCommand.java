package io.github.minokick.cli;

import picocli.CommandLine.Command;

@Command(name = "moves", description = "Not built yet.")
final class MovesCommand implements Runnable {
    private final Terminal terminal;

    MovesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.flush();
        throw new UnsupportedOperationException("not built yet");
    }
}
