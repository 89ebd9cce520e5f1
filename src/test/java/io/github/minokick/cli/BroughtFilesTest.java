package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Boards and fumens as people bring them, through the whole command line. */
class BroughtFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/brought");
    private static final Map<String, String> CAUSES = Map.of(
            "rows-without-breaks.txt", "3 rows without breaks",
            "letter-o-as-empty.txt", "the letter O",
            "hash-walls.txt", "may be walls",
            "double-cells.txt", "twice as wide");

    static List<String[]> readings() throws IOException {
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t"))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("readings")
    void eachFileGivesItsBoardsOrIsRefusedWithTheCause(String file, String boards) {
        Run run = Run.of("show", "--plain", FOLDER.resolve(file).toString());

        if (boards.equals("said")) {
            assertThat(run.err()).contains(file, CAUSES.get(file)).hasLineCount(1);
            assertThat(run.status()).isEqualTo(2);
            return;
        }
        assertThat(run.err()).isEmpty();
        assertThat(run.lines()).map(line -> line.split("\t")[0]).containsExactly(boards.split(" "));
        assertThat(run.status()).isZero();
    }
}
