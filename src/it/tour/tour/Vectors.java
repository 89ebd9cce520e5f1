package tour;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.moves.Perft;
import io.github.minokick.polyomino.PolyPiece;
import io.github.minokick.polyomino.PolyRotation;
import io.github.minokick.polyomino.PolySystem;
import io.github.minokick.polyomino.PolySystems;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;

/** Answers the conformance files, in Java 8 source and with no other library, so that it runs on every platform. */
public final class Vectors {
    private static final MoveGenerator SRS = MoveGenerator.of(RotationSystems.srs());
    private static final Map<String, PolySystem> SHAPE_SYSTEMS = new HashMap<>();
    private static final int TURN_FIELDS = 5;

    private Vectors() {}

    /** Checks every line of a file but for perft queues longer than the limit, and returns how many there were. */
    public static int check(String file, String text, int longestQueue) {
        int count = 0;
        for (String line : text.split("\r?\n")) {
            boolean tooLong = file.equals("perft.tsv") && line.indexOf('\t') > longestQueue;
            if (line.isEmpty() || line.startsWith("#") || tooLong) {
                continue;
            }
            String answered = file.equals("fumen.jsonl")
                    ? json(line.split("\"")[3].replace("\\n", "\n"))
                    : answered(file, line.split("\t"));
            if (!answered.equals(line)) {
                throw new AssertionError(file + " has\n" + line + "\nbut the answer is\n" + answered);
            }
            count++;
        }
        if (count == 0) {
            throw new AssertionError(file + " has no vectors");
        }
        return count;
    }

    /** Returns the line with the library's answers in place of the expected ones. */
    private static String answered(String file, String[] row) {
        String[] answers = Arrays.copyOf(row, row.length);
        if (file.equals("placements.tsv")) {
            for (Tetromino type : Tetromino.values()) {
                answers[1 + type.ordinal()] =
                        "" + SRS.placements(Board.parse(row[0]), spawn(type)).size();
            }
        } else if (file.equals("perft.tsv")) {
            List<Piece> queue = new ArrayList<>();
            for (char letter : row[0].toCharArray()) {
                queue.add(spawn(Tetromino.parse("" + letter)));
            }
            answers[1] = "" + Perft.of(SRS).count(Board.empty(), queue);
        } else {
            Board board = Board.parse(row[1]);
            BiFunction<Playfield, String[], String> turn =
                    file.startsWith("shapes-") ? Vectors::turnShape : Vectors::turn;
            String onBoard = turn.apply(board, row);
            boolean agree = onBoard.equals(turn.apply(yDown(board), row));
            answers[row.length - 1] = agree ? onBoard : "the Board and a Grid differ";
        }
        return String.join("\t", answers);
    }

    private static Piece spawn(Tetromino type) {
        return Piece.of(type, Orientation.NORTH, 4, 19);
    }

    private static String turn(Playfield field, String[] row) {
        Rotation rotation = RotationSystems.named(row[0]).rotate(field, Piece.parse(row[2]), Turn.parse(row[3]));
        if (row.length == TURN_FIELDS) {
            return rotation.turned() ? rotation.piece().toString() : "blocked";
        }
        return SpinRules.named(row[4]).judge(field, rotation).name().toLowerCase(Locale.ROOT);
    }

    private static String turnShape(Playfield field, String[] row) {
        PolySystem system = SHAPE_SYSTEMS.computeIfAbsent(row[0], PolySystems::named);
        PolyPiece start = PolyPiece.ofBounds(
                system.shape(row[2]), Orientation.parse(row[3]), Integer.parseInt(row[4]), Integer.parseInt(row[5]));
        PolyRotation rotation = system.rotate(field, start, Turn.parse(row[6]));
        PolyPiece end = rotation.piece();
        String orientation = end.orientation().name().toLowerCase(Locale.ROOT);
        return rotation.turned() ? orientation + ":" + end.minX() + ":" + end.minY() : "blocked";
    }

    private static Playfield yDown(Board board) {
        return Playfield.yDown(
                board.width(), board.height(), (column, row) -> board.isSolid(column, board.height() - 1 - row));
    }

    private static String json(String fumen) {
        List<String> pages = new ArrayList<>();
        for (FumenPage page : Fumen.parse(Fumen.parse(fumen).toString()).pages()) {
            List<String> rows = new ArrayList<>();
            for (int y = Math.max(page.board().stackHeight(), 1) - 1; y >= 0; y--) {
                rows.add(row(page, y));
            }
            StringBuilder flags = new StringBuilder();
            for (String flag : new String[] {"lock", "mirror", "colorize", "rise"}) {
                boolean isSet = page.flags().contains(FumenPage.Flag.valueOf(flag.toUpperCase(Locale.ROOT)));
                flags.append(quote(flag)).append(':').append(isSet).append(',');
            }
            pages.add("{\"board\":" + quote(String.join("/", rows)) + ",\"garbage\":" + quote(row(page, -1))
                    + ",\"piece\":"
                    + page.piece().map(piece -> quote(piece.toString())).orElse("null")
                    + ",\"comment\":" + quote(page.comment()) + ",\"flags\":{" + flags + "\"quiz\":" + page.isQuiz()
                    + "}}");
        }
        return "{\"fumen\":" + quote(fumen) + ",\"pages\":[" + String.join(",", pages) + "]}";
    }

    private static String row(FumenPage page, int y) {
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < page.board().width(); x++) {
            row.append(page.colour(x, y).name().replace("EMPTY", ".").replace("GREY", "X"));
        }
        return row.toString();
    }

    private static String quote(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"");
        return '"' + escaped.replace("\n", "\\n").replace("\t", "\\t") + '"';
    }
}
