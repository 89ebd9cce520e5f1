package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.cli.io.InputLines;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText;
import io.github.minokick.internal.text.Text;
import io.github.minokick.polyomino.PolyPiece;
import io.github.minokick.polyomino.PolyRotation;
import io.github.minokick.polyomino.PolySystem;
import io.github.minokick.polyomino.PolySystems;
import io.github.minokick.spin.SpinRules;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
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
    private final Map<String, PolySystem> shapeSystems = new HashMap<>();

    @Option(names = "--spin", description = "Take a spin rule as the fifth field, and print none, mini or full.")
    private boolean spin;

    @Option(
            names = "--shapes",
            description =
                    "Turn pentominoes and other shapes. A line is SYSTEM, BOARD, SHAPE, ORIENTATION, MINX, MINY and"
                            + " TURN, and its answer is ORIENTATION:MINX:MINY or 'blocked'.")
    private boolean shapes;

    BatchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (spin && shapes) {
            throw new BadInputException(
                    "--spin and --shapes are both given; use one, as spin rules judge only tetrominoes");
        }
        InputLines.answerBatch(terminal, shapes ? this::turnShape : this::turnPiece);
        return Main.FINE;
    }

    private String turnPiece(List<String> fields) {
        requireFields(fields, spin ? 5 : 4, "system, board, piece" + (spin ? ", turn and spin rule" : " and turn"));
        RotationSystem system = cached(systems, fields.get(0), Arguments::system);
        Board board = board(fields.get(1));
        Rotation rotation = system.rotate(board, Piece.parse(fields.get(2)), Turn.parse(fields.get(3)));
        if (spin) {
            return Text.keyword(
                    SpinRules.named(fields.get(4)).judge(board, rotation).name());
        }
        return rotation.turned() ? rotation.piece().toString() : "blocked";
    }

    private String turnShape(List<String> fields) {
        requireFields(fields, 7, "system, board, shape, orientation, minX, minY and turn");
        PolySystem system = cached(shapeSystems, fields.get(0), PolySystems::named);
        Board board = board(fields.get(1));
        PolyPiece start = PolyPiece.ofBounds(
                system.shape(fields.get(2)),
                Orientation.parse(fields.get(3)),
                coordinate("minX", fields.get(4)),
                coordinate("minY", fields.get(5)));
        PolyRotation rotation = system.rotate(board, start, Turn.parse(fields.get(6)));
        PolyPiece end = rotation.piece();
        return rotation.turned()
                ? Text.keyword(end.orientation().name()) + ":" + end.minX() + ":" + end.minY()
                : "blocked";
    }

    private static int coordinate(String name, String text) {
        return Text.integer(name, text, -Limits.MAX_COORDINATE, Limits.MAX_COORDINATE);
    }

    private static void requireFields(List<String> fields, int count, String names) {
        if (fields.size() < count) {
            throw new BadInputException("found " + Text.count(fields.size(), "tab-separated field") + " in "
                    + Text.quote(String.join(" ", fields)) + "; write " + names + " with a tab between each");
        }
    }

    private static <T> T cached(Map<String, T> cache, String name, Function<String, T> find) {
        if (cache.size() > SYSTEMS_KEPT) {
            cache.clear();
        }
        return cache.computeIfAbsent(name, find);
    }

    private Board board(String field) {
        return BoardText.isStoredRow(field) ? Board.parse(field) : Arguments.board(terminal, field);
    }
}
