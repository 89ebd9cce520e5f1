package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.format.KickFile;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandsTest {
    private static final int HEIGHT = 20;

    @Test
    void exportHasYUpwardUnlessTold() {
        assertThat(Run.of("export", "srs", "--as", "python").out())
                .contains("\"0->R\": [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]");
        assertThat(Run.of("export", "srs", "--as", "Python", "--y", "down").out())
                .contains("\"0->R\": [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]", "y grows downward");
        assertThat(KickFile.parse(
                        "srs", Run.of("export", "srs", "--as", "kick-file").out()))
                .isEqualTo(RotationSystems.srs());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        export ars --as c                  | is no plain table
        export srs+undo --as json          | is no plain table
        export srs --as rust               | kotlin
        export srs                         | --as
        export srs --as c --y left         | down
        export srs --as kick-file --y down | always has y upward
        cases srs --field 3x3              | the width of --field
        """)
    void refusalSaysWhyAndPrintsNothing(String arguments, String reason) {
        Run run = Run.of(arguments.split(" "));

        assertThat(run.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason).hasLineCount(1);
    }

    @Test
    void eachCaseReadsBackWithItsSystemsAnswer() {
        Run run = Run.of("cases", "ars", "--field", "10x" + HEIGHT);
        List<String> lines =
                run.lines().stream().filter(line -> !line.startsWith("#")).toList();

        assertThat(lines).hasSizeBetween(200, 2000).anyMatch(line -> line.endsWith("\tblocked"));
        for (String line : lines) {
            String[] parts = line.split("\t", -1);
            Piece start = Piece.ofBounds(
                    Tetromino.parse(parts[1]),
                    Orientation.parse(parts[2]),
                    numbers(parts[3], 0).min(Integer::compare).orElseThrow(),
                    HEIGHT - 1 - numbers(parts[3], 1).max(Integer::compare).orElseThrow());
            Rotation rotation = RotationSystems.ars()
                    .rotate(Board.parse("10x" + HEIGHT + ":" + parts[0]), start, Turn.parse(parts[4]));
            Stream<String> cells =
                    rotation.piece().cells().stream().map(cell -> cell.x() + "," + (HEIGHT - 1 - cell.y()));

            assertThat(parts[5].split(" "))
                    .containsExactlyInAnyOrderElementsOf(rotation.turned() ? cells.toList() : List.of("blocked"));
        }
        assertThat(Run.of("cases", "ars", "--field", "10x" + HEIGHT)).isEqualTo(run);
    }

    private static Stream<Integer> numbers(String cells, int index) {
        return Stream.of(cells.split(" ")).map(cell -> Integer.valueOf(cell.split(",", -1)[index]));
    }
}
