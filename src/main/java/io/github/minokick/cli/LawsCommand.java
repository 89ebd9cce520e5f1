package io.github.minokick.cli;

import picocli.CommandLine.Command;

@Command(name = "laws", description = "Not built yet.")
final class LawsCommand implements Runnable {
    private final Terminal terminal;

    LawsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.flush();
        throw new UnsupportedOperationException("not built yet");
    }
}
