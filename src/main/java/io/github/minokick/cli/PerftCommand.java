package io.github.minokick.cli;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.cli.io.Progress;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Perft;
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

    @Parameters(
            index = "0",
            arity = "1",
            paramLabel = "QUEUE",
            split = Values.LETTERS,
            hideParamSyntax = true,
            description = "Up to 64 piece letters, such as IOLJSZT.")
    private List<Tetromino> types = List.of();

    PerftCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        RotationSystem system = options.system();
        Board board = options.board(terminal);
        List<Piece> queue =
                types.stream().map(type -> options.start(system, type, board)).toList();
        Perft perft = Perft.of(MoveGenerator.of(system).withDropRule(options.dropRule()));
        long count;
        try (Progress progress = new Progress(terminal, "perft")) {
            count = perft.withThreads(threads).withProgress(progress::update).count(board, queue);
        }
        terminal.println(Long.toString(count));
    }
}
