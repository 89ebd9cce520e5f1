package io.github.minokick.format;

import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Spawns;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * solution-finder's kick tables: {@code .properties} files with a line for each transition.
 *
 * <pre>{@code
 * L.NE=(0,0)(-1,0)(-1,+1)(0,-2)(-1,-2)
 * J.NE=&L.NE
 * T.NE=(0,0)(-1,0)(-1,+1)(0,-2)(@-1,-2)
 * }</pre>
 *
 * <p>A test is the whole movement of the centre, y upward, so the first is the base shift. {@code &} refers to another
 * key's list, and {@code @} marks a test that upgrades a T-spin. A file has all 56 quarter turns, and either all 28
 * half turns or none.
 *
 * <p>What that format cannot say is kept in comments, which solution-finder ignores: {@code #minokick.spawn.T=south:4:19}
 * for a spawn other than that of SRS, and {@code #minokick.shift.T.NE=(0,0)} for a base shift other than the first test.
 *
 * <p>A file has at most 1,000,000 characters and a list at most 256 tests. A base shift is at most 64 cells on each
 * axis, and the tests end within 64 of it.
 */
public final class KickFile {
    private KickFile() {}

    /**
     * Reads a file in UTF-8 or UTF-16; its comments may be in another encoding. The table has the file's name.
     *
     * @throws BadInputException as {@link #parse} does
     */
    public static KickTable read(Path file) throws IOException {
        return parse(String.valueOf(file.getFileName()), TextFile.read(file, KickFileReader.MAX_TEXT));
    }

    /**
     * Reads the text of a file. A byte-order mark, the kind of line break, case and spaces change nothing.
     *
     * @param name the name to give the table
     * @throws BadInputException with the key and the line, if a key is missing or unknown, a test is malformed, a
     *     reference leads nowhere or in a circle, or a limit is passed
     */
    public static KickTable parse(String name, String text) {
        return KickFileReader.read(name, text);
    }

    /**
     * Returns the text of a file that {@link #parse}, given the table's name, reads as an equal table. It is ASCII with
     * LF line breaks.
     */
    public static String print(KickTable table) {
        String title = "# " + Text.printable(table.name()).replaceAll("[^ -~]", "?");
        StringBuilder text = new StringBuilder(KickFileLines.isSetting(title) ? "# " + title : title);
        text.append("\n# Each test is the whole movement of the centre, y upward. @ upgrades a T-spin.\n");
        // Only a piece that shares every list refers to another, so that each table can be read in one place.
        Map<List<String>, Tetromino> firstWithLists = new HashMap<>();
        for (Tetromino type : Tetromino.values()) {
            List<Transition> rows = new ArrayList<>(Transition.all(table.turns()));
            rows.removeIf(row -> row.type() != type);
            Tetromino first = firstWithLists.putIfAbsent(
                    rows.stream().map(row -> list(table, row)).collect(toList()), type);
            text.append("\n" + spawnLine(table, type));
            for (Transition row : rows) {
                String value = first == null ? list(table, row) : "&" + new Transition(first, row.from(), row.turn());
                text.append(shiftLine(table, row) + row + "=" + value + "\n");
            }
        }
        return text.toString();
    }

    private static String spawnLine(KickTable table, Tetromino type) {
        Piece spawn = table.spawn(type, Board.empty());
        return spawn.equals(Spawns.guideline(type))
                ? ""
                : KickFileLines.SPAWN + spawn.toString().replaceFirst(":", "=") + "\n";
    }

    private static String shiftLine(KickTable table, Transition transition) {
        return table.kicks(transition).get(0).equals(Offset.ZERO)
                ? ""
                : KickFileLines.SHIFT + transition + "=" + table.baseShift(transition) + "\n";
    }

    private static String list(KickTable table, Transition transition) {
        StringBuilder text = new StringBuilder();
        List<Offset> kicks = table.kicks(transition);
        for (int test = 0; test < kicks.size(); test++) {
            Offset move = table.baseShift(transition).plus(kicks.get(test));
            text.append(table.upgradesSpin(transition, test) ? "(@" : "(")
                    .append(signed(move.dx()) + "," + signed(move.dy()) + ")");
        }
        return text.toString();
    }

    private static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }
}
