package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.cli.io.BoardList;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.text.Text;
import io.github.minokick.moves.Key;
import io.github.minokick.moves.KeyPath;
import io.github.minokick.moves.MoveGenerator;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "moves",
        description = "Lists every place where a new piece can come to rest: the piece, its best spin and the fewest"
                + " keys, separated by tabs.")
final class MovesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private SearchOptions options = new SearchOptions();

    @Mixin
    private SpinOption spin = new SpinOption();

    @Option(
            names = "--count",
            description = "Read boards from standard input, the first field of each line, and print each one's number"
                    + " of placements.")
    private boolean count;

    @Option(
            names = "--finesse",
            description = "Print the keys that a player would press: the hard drop that locks the piece is free and"
                    + " not printed, and no path drops earlier unless it must.")
    private boolean finesse;

    @Parameters(paramLabel = "TYPE", description = "I, O, T, L, J, S or Z.")
    private Tetromino type = Tetromino.T;

    MovesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        RotationSystem system = options.system();
        MoveGenerator generator = MoveGenerator.of(system).withDropRule(options.dropRule());
        if (count) {
            if (options.hasBoard()) {
                throw new BadInputException("--count reads its boards from standard input; leave out --board");
            }
            BoardList.answerEach(
                    terminal,
                    board -> Integer.toString(generator
                            .placements(board, options.start(system, type, board))
                            .size()));
        } else {
            Board board = options.board(terminal);
            Piece start = options.start(system, type, board);
            MoveGenerator spinning = generator.withSpinRule(spin.rule());
            for (KeyPath path : finesse ? spinning.finessePaths(board, start) : spinning.paths(board, start)) {
                terminal.println(path.piece() + "\t" + Text.keyword(path.spin().name()) + "\t" + keys(path));
            }
        }
        return Main.FINE;
    }

    static String keys(KeyPath path) {
        return path.keys().isEmpty() ? "-" : path.keys().stream().map(Key::id).collect(Collectors.joining(" "));
    }
}
