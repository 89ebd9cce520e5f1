package io.github.minokick;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.format.KickFile;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What each release wrote still means what it meant to that release. A folder holds what was new in its release, and is
 * never regenerated.
 */
public class ReleasedFilesTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    /** Returns the file of this name from every release that has one. */
    public static List<Path> files(String name) throws IOException {
        try (Stream<Path> folders = Files.list(RELEASED)) {
            List<Path> files = folders.sorted()
                    .map(folder -> folder.resolve(name))
                    .filter(Files::exists)
                    .toList();
            assertThat(files).as(name).isNotEmpty();
            return files;
        }
    }

    /** Returns the fields of every line but the heading. */
    public static List<String[]> rows(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        assertThat(lines).as("%s", file).hasSizeGreaterThan(1);
        return lines.stream().skip(1).map(line -> line.split("\t")).toList();
    }

    @Test
    void everyFileIsOfAKindThatATestReads() throws IOException {
        try (Stream<Path> paths = Files.find(RELEASED, 2, (path, attributes) -> attributes.isRegularFile())) {
            assertThat(paths.map(path -> path.getFileName().toString()))
                    .allMatch(name -> name.matches(
                            "(boards|pieces|fumens|fumen-lists|kicks|batch|batch-spin|batch-shapes)\\.tsv"));
        }
    }

    @Test
    void boardsKeepTheirSizeAndCells() throws IOException {
        check("boards.tsv", text -> describe(Board.parse(text)));
    }

    @Test
    void piecesKeepTheirCells() throws IOException {
        check("pieces.tsv", text -> describe(Piece.parse(text)));
    }

    @Test
    void fumensKeepTheirPages() throws IOException {
        check("fumens.tsv", text -> describe(Fumen.parse(text)));
    }

    @Test
    void listsKeepTheirFumens() throws IOException {
        check(
                "fumen-lists.tsv",
                text -> Fumen.findAll(text).stream()
                        .map(ReleasedFilesTest::describe)
                        .collect(joining(" || ")));
    }

    @Test
    void kickFilesKeepTheirTables() throws IOException {
        for (Path file : files("kicks.tsv")) {
            for (String[] row : rows(file)) {
                KickTable table = KickFile.read(file.resolveSibling("kicks").resolve(row[0]));
                assertThat(describe(table, Tetromino.parse(row[1])))
                        .as("%s: %s, %s", file, row[0], row[1])
                        .isEqualTo(row[2]);
            }
        }
    }

    private static void check(String name, Function<String, String> reading) throws IOException {
        for (Path file : files(name)) {
            for (String[] row : rows(file)) {
                assertThat(reading.apply(row[0].replace("\\n", "\n")))
                        .as("%s: %s", file, row[0])
                        .isEqualTo(row[1]);
            }
        }
    }

    static String describe(Board board) {
        List<Cell> filled = new ArrayList<>();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (board.isSolid(x, y)) {
                    filled.add(new Cell(x, y));
                }
            }
        }
        return board.width() + "x" + board.height() + " " + filled;
    }

    static String describe(Piece piece) {
        return piece.type() + " " + piece.orientation() + " " + piece.cells();
    }

    static String describe(Fumen fumen) {
        return fumen.pages().stream().map(ReleasedFilesTest::describe).collect(joining(" | "));
    }

    private static String describe(FumenPage page) {
        List<String> colours = new ArrayList<>();
        for (int y = -1; y < page.board().stackHeight(); y++) {
            for (int x = 0; x < page.board().width(); x++) {
                if (page.colour(x, y) != FumenPage.Colour.EMPTY) {
                    colours.add(page.colour(x, y).name() + new Cell(x, y));
                }
            }
        }
        return colours + " " + page.piece() + " "
                + page.flags().stream().sorted().toList() + " '" + page.comment() + "'";
    }

    static String describe(KickTable table, Tetromino type) {
        StringBuilder text = new StringBuilder(table.spawn(type, Board.empty()).toString());
        for (Transition transition : Transition.all(table.turns())) {
            if (transition.type() == type) {
                List<Offset> kicks = table.kicks(transition);
                text.append(" | " + transition + " " + table.baseShift(transition) + " ")
                        .append(IntStream.range(0, kicks.size())
                                .mapToObj(test -> (table.upgradesSpin(transition, test) ? "@" : "") + kicks.get(test))
                                .collect(joining()));
            }
        }
        return text.toString();
    }
}
