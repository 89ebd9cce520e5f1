package io.github.minokick.cli;

import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Which of standard output and standard error are terminals. */
record Tty(boolean out, boolean err) {
    static Tty detect() {
        return new Tty(isTerminal(1), isTerminal(2));
    }

    static boolean isOutputPiped() {
        return device(1)
                .filter(device -> device.startsWith("pipe:") || device.startsWith("socket:"))
                .isPresent();
    }

    /** Java can only tell whether input and output both are terminals, so ask Linux about each stream first. */
    private static boolean isTerminal(int descriptor) {
        return device(descriptor)
                .map(device -> device.startsWith("/dev/pts/") || device.startsWith("/dev/tty"))
                .orElseGet(Tty::hasConsole);
    }

    private static Optional<String> device(int descriptor) {
        try {
            return Optional.of(Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString());
        } catch (IOException | UnsupportedOperationException e) {
            return Optional.empty();
        }
    }

    /** From Java 22 there may be a console without a terminal, and a new method tells them apart. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
