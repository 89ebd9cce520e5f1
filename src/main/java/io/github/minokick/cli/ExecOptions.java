package io.github.minokick.cli;

import static java.util.Objects.requireNonNull;

import io.github.minokick.cli.exec.Program;
import io.github.minokick.cli.exec.Protocol;
import io.github.minokick.internal.text.Text;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which {@code compare} takes an outside program as its candidate. */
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

    Program program(String reference, boolean openTop) {
        return new Program(
                requireNonNull(command),
                speaksInCells() ? Protocol.cells(openTop) : Protocol.pieces(reference),
                patience);
    }

    /** Returns the command's words, any of which may name a file that the report must not replace. */
    List<String> words() {
        return Text.words(requireNonNull(command).replace('\'', ' ').replace('"', ' '));
    }
}
