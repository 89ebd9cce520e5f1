package io.github.minokick.cli;

import picocli.CommandLine.Command;

@Command(name = "compare", description = "Not built yet.")
final class CompareCommand implements Runnable {
    private final Terminal terminal;

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.flush();
        throw new UnsupportedOperationException("not built yet");
    }
}
