package io.github.minokick.format;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Tetromino;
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
 * half turns or none. It says nothing of spawning, so pieces spawn as under SRS.
 *
 * <p>A file has at most 1,000,000 characters and a list at most 256 tests. A list's first test moves at most 64 cells
 * on each axis, and the others end within 64 of it.
 */
public final class KickFile {
    private KickFile() {}

    /**
     * Reads a file in UTF-8, UTF-16 or ISO 8859-1. The table has the file's name.
     *
     * @throws BadInputException as {@link #parse} does
     */
    public static KickTable read(Path file) throws IOException {
        return parse(String.valueOf(file.getFileName()), TextFile.read(file, 2 * KickFileReader.MAX_TEXT + 2));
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
     * Returns the text of a file that turns exactly as the table does. It is ASCII with LF line breaks.
     *
     * @throws BadInputException if a list does not start with (0,0) and, measured from its first test, is past the
     *     limits
     */
    public static String print(KickTable table) {
        String name = Text.printable(table.name()).replaceAll("[^ -~]", "?");
        StringBuilder text = new StringBuilder("# " + name + "\n");
        text.append("# Each test is the whole movement of the centre, y upward. @ upgrades a T-spin.\n");
        Map<String, Transition> firstWithList = new HashMap<>();
        Tetromino type = null;
        for (Transition transition : Transition.all(table.turns())) {
            String list = list(table, transition);
            Transition first = firstWithList.putIfAbsent(transition.from() + " " + transition.to() + list, transition);
            text.append(transition.type() == type ? "" : "\n")
                    .append(transition + "=" + (first == null ? list : "&" + first) + "\n");
            type = transition.type();
        }
        return text.toString();
    }

    private static String list(KickTable table, Transition transition) {
        StringBuilder text = new StringBuilder();
        List<Offset> moves = new ArrayList<>();
        for (Offset kick : table.kicks(transition)) {
            Offset move = table.baseShift(transition).plus(kick);
            text.append(table.upgradesSpin(transition, moves.size()) ? "(@" : "(")
                    .append(signed(move.dx()) + "," + signed(move.dy()) + ")");
            moves.add(move);
        }
        KickFileReader.kicksOf(transition + ": ", moves);
        return text.toString();
    }

    private static String signed(int number) {
        return (number > 0 ? "+" : "") + number;
    }
}
