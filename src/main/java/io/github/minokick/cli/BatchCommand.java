package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.cli.io.InputLines;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.text.Text;
import io.github.minokick.spin.SpinRules;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "batch",
        description = {
            "Answers each line of standard input with the turned piece, or 'blocked'.",
            "A line is SYSTEM, BOARD, PIECE and TURN, separated by tabs. Further fields, # lines and blank lines are"
                    + " ignored."
        })
final class BatchCommand implements Callable<Integer> {
    /** Keeps a kick file from being read again for every line, while memory stays bounded. */
    private static final int SYSTEMS_KEPT = 64;

    private final Terminal terminal;
    private final Map<String, RotationSystem> systems = new HashMap<>();

    @Option(names = "--spin", description = "Take a spin rule as the fifth field, and print none, mini or full.")
    private boolean spin;

    BatchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        new InputLines(terminal, InputLines.FirstField.SYSTEM).answerEach(this::answer);
        return Main.FINE;
    }

    private String answer(List<String> fields) {
        if (fields.size() < (spin ? 5 : 4)) {
            throw new BadInputException("found " + Text.count(fields.size(), "tab-separated field")
                    + " in " + Text.quote(String.join(" ", fields)) + "; write system, board, piece"
                    + (spin ? ", turn and spin rule" : " and turn") + " with a tab between each");
        }
        if (systems.size() > SYSTEMS_KEPT) {
            systems.clear();
        }
        RotationSystem system = systems.computeIfAbsent(fields.get(0), Arguments::system);
        Board board = Arguments.board(terminal, fields.get(1));
        Rotation rotation = system.rotate(board, Piece.parse(fields.get(2)), Turn.parse(fields.get(3)));
        if (spin) {
            return Text.keyword(
                    SpinRules.named(fields.get(4)).judge(board, rotation).name());
        }
        return rotation.turned() ? rotation.piece().toString() : "blocked";
    }
}
