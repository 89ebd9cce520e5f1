package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.text.Text;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Perft;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "perft", description = "Counts the ways to place a queue of pieces, one after another.")
final class PerftCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private SearchOptions options = new SearchOptions();

    @Option(names = "--threads", paramLabel = "N", description = "1 to 256 threads. Default: 1.")
    private int threads = 1;

    @Parameters(paramLabel = "QUEUE", description = "Up to 64 piece letters, such as IOLJSZT.")
    private String letters = "";

    PerftCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        RotationSystem system = options.system();
        Board board = options.board();
        List<Piece> queue = new ArrayList<>();
        for (Tetromino type : types()) {
            queue.add(options.start(system, type, board));
        }
        Perft perft = Perft.of(MoveGenerator.of(system).withDropRule(options.dropRule()));
        long count;
        try (Progress progress = new Progress(terminal, "perft")) {
            count = perft.withThreads(threads).withProgress(progress::update).count(board, queue);
        }
        terminal.println(Long.toString(count));
    }

    private List<Tetromino> types() {
        List<Tetromino> types = new ArrayList<>();
        for (int i = 0; i < letters.length(); i++) {
            if (!Text.isSpace(letters.charAt(i)) && letters.charAt(i) != ',') {
                try {
                    types.add(Tetromino.parse(letters.substring(i, i + 1)));
                } catch (BadInputException e) {
                    throw new BadInputException(
                            "queue " + Text.quote(letters) + ", character " + (i + 1) + ": " + e.getMessage());
                }
            }
        }
        if (types.isEmpty()) {
            throw new BadInputException("the queue is empty; write piece letters, such as IOLJSZT");
        }
        return types;
    }
}
