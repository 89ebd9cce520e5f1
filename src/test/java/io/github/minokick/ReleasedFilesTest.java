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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each release wrote still means what it meant to that release. These files are never regenerated. */
class ReleasedFilesTest {
    static List<Path> releases() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("src/test/resources/released"))) {
            return folders.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void boardsKeepTheirSizeAndCells(Path release) throws IOException {
        check(release.resolve("boards.tsv"), text -> describe(Board.parse(text.replace("\\n", "\n"))));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void piecesKeepTheirCells(Path release) throws IOException {
        check(release.resolve("pieces.tsv"), text -> describe(Piece.parse(text)));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void fumensKeepTheirPages(Path release) throws IOException {
        check(release.resolve("fumens.tsv"), text -> describe(Fumen.parse(text)));
    }

    @ParameterizedTest
    @MethodSource("releases")
    void kickFilesKeepTheirTables(Path release) throws IOException {
        for (String[] row : rows(release.resolve("kicks.tsv"))) {
            KickTable table = KickFile.read(release.resolve("kicks").resolve(row[0]));
            assertThat(describe(table, Tetromino.parse(row[1])))
                    .as("%s, %s", row[0], row[1])
                    .isEqualTo(row[2]);
        }
    }

    private static void check(Path file, Function<String, String> reading) throws IOException {
        for (String[] row : rows(file)) {
            assertThat(reading.apply(row[0])).as(row[0]).isEqualTo(row[1]);
        }
    }

    private static List<String[]> rows(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        assertThat(lines).hasSizeGreaterThan(10);
        return lines.stream().skip(1).map(line -> line.split("\t")).toList();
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
