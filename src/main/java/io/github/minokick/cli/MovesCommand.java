package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.text.Text;
import io.github.minokick.moves.Key;
import io.github.minokick.moves.KeyPath;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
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
                + " keys, parted by tabs.")
final class MovesCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private SearchOptions options = new SearchOptions();

    @Option(names = "--spin", paramLabel = "RULE", description = "The spin rule. Default: t-spin.")
    private String spin = "t-spin";

    @Option(
            names = "--count",
            description = "Read boards from standard input, the first field of each line, and print each one's number"
                    + " of placements.")
    private boolean count;

    @Parameters(paramLabel = "TYPE", description = "I, O, T, L, J, S or Z.")
    private String letter = "";

    MovesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        RotationSystem system = options.system();
        Tetromino type = Tetromino.parse(letter);
        SpinRule spinRule = SpinRules.named(spin);
        MoveGenerator generator = MoveGenerator.of(system).withDropRule(options.dropRule());
        if (count) {
            if (options.hasBoard()) {
                throw new BadInputException("--count reads its boards from standard input; leave out --board");
            }
            new InputLines(terminal, InputLines.FirstField.BOARD).answerEach(fields -> {
                Board board = Arguments.board(fields.get(0));
                return Integer.toString(generator
                        .placements(board, options.start(system, type, board))
                        .size());
            });
        } else {
            Board board = options.board();
            for (KeyPath path : generator.withSpinRule(spinRule).paths(board, options.start(system, type, board))) {
                terminal.println(path.piece() + "\t" + Text.keyword(path.spin().name()) + "\t" + keys(path));
            }
        }
        return Main.FINE;
    }

    private static String keys(KeyPath path) {
        return path.keys().isEmpty() ? "-" : path.keys().stream().map(Key::id).collect(Collectors.joining(" "));
    }
}
