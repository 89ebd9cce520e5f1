package io.github.minokick.cli;

import static java.util.Objects.requireNonNull;

import io.github.minokick.cli.exec.Conversation;
import io.github.minokick.cli.exec.Program;
import io.github.minokick.cli.exec.Protocol;
import io.github.minokick.internal.text.Text;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which {@code check} and {@code compare} take an outside program as their candidate. */
final class ExecOptions {
    enum Form {
        PIECES,
        CELLS
    }

    @Option(
            names = "--exec",
            paramLabel = "COMMAND",
            description = "A shell command to be the candidate. It answers each line of its input with one line.")
    private @Nullable String command;

    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            description =
                    "What --exec reads and prints: pieces (the default; the lines of 'batch') or cells (each piece"
                            + " as four column,row pairs; implies --by-cells).")
    private Form form = Form.PIECES;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long --exec may take over one answer. By default 10.")
    private Duration patience = Duration.ofSeconds(10);

    boolean isGiven() {
        return command != null;
    }

    boolean speaksInCells() {
        return form == Form.CELLS;
    }

    Conversation conversation() {
        return new Conversation(requireNonNull(command), patience);
    }

    /** {@code reference} is the system that the lines of the pieces protocol start with. */
    Program program(Conversation conversation, String reference) {
        return Program.of(
                conversation, openTop -> speaksInCells() ? Protocol.cells(openTop) : Protocol.pieces(reference));
    }

    /** Returns the command's words, any of which may name a file that the report must not replace. */
    List<String> words() {
        return Text.words(requireNonNull(command).replace('\'', ' ').replace('"', ' '));
    }
}
