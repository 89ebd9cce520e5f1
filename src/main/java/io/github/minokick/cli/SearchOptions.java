package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.text.Text;
import io.github.minokick.moves.DropRule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code moves} and {@code perft} share. */
final class SearchOptions {
    @Option(names = "--system", paramLabel = "SYSTEM", required = true, description = Arguments.SYSTEM_HELP)
    private String system = "";

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            description = Arguments.BOARD_HELP + " Default: the empty 10x40 board.")
    private @Nullable String board;

    @Option(
            names = "--spawn-row",
            paramLabel = "Y",
            description = "The y of a new piece's centre cell. Default: where the system spawns it.")
    private @Nullable String spawnRow;

    @Option(
            names = "--drop",
            paramLabel = "RULE",
            description = "How a piece comes down: soft (a row at a time, the default), sonic (only to the bottom),"
                    + " hard (and then it locks) or 20g.")
    private DropRule drop = DropRule.SOFT;

    RotationSystem system() {
        return Arguments.system(system);
    }

    boolean hasBoard() {
        return board != null;
    }

    Board board(Terminal terminal) {
        return board == null ? Board.empty() : Arguments.board(terminal, board);
    }

    DropRule dropRule() {
        return drop;
    }

    /** A spawn that the stack blocks has no moves, but one outside the board is a mistake. */
    Piece start(RotationSystem chosen, Tetromino type, Board field) {
        Piece usual = chosen.spawn(type, field);
        if (spawnRow == null) {
            return usual;
        }
        int lowest = usual.y() - usual.minY();
        int highest = field.height() - 1 - (usual.maxY() - usual.y());
        try {
            return chosen.spawn(type, field, Text.integer("--spawn-row", spawnRow, lowest, highest));
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + ", which keeps the " + type + " inside the board");
        }
    }
}
