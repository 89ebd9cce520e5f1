package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.format.KickFile;
import io.github.minokick.systems.RotationSystems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FileCheckTest {
    private static final Path FOLDER = Path.of("src/test/resources/tables");

    static List<String> samples() throws IOException {
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void readsEachLayout(String sample) {
        String[] fields = sample.split("\t");
        String lines = fields[1].replace(" | ", "\n").replace(' ', '\t') + "\n";

        assertThat(Run.of("check", "--plain", FOLDER.resolve(fields[0]).toString()))
                .isEqualTo(new Run(fields[1].contains("|") ? 1 : 0, lines, ""));
    }

    @Test
    void givesTheLineThePairAndABoard() {
        assertThat(Run.of("check", FOLDER.resolve("dict.py").toString()).out())
                .contains("dict.py:12: entry 4 of 0->R is (2,-1); write (-2,-1)", "IIII", "check --exec");
    }

    @Test
    void aKickFileIsCheckedWholeWithItsReferences(@TempDir Path folder) throws IOException {
        String srs = KickFile.print(RotationSystems.srs());
        Path right = Files.writeString(folder.resolve("right.properties"), srs);
        Path wrong = Files.writeString(folder.resolve("wrong.properties"), srs + "S.NE=&S.NW\n");

        assertThat(Run.of("check", "--plain", right.toString())).isEqualTo(new Run(0, "srs\ty-up\n", ""));
        Run run = Run.of("check", wrong.toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("differs from srs in S.NE");
    }

    @Test
    void takesOneSystemAndRefusesAFileWithNoTable() {
        String file = FOLDER.resolve("no-zero.js").toString();
        assertThat(Run.of("check", file, "--system", "arika-srs").status()).isEqualTo(1);
        assertThat(Run.of("check", file, "--system", "ars").err()).contains("is no plain table");
        assertThat(Run.of("check", "LICENSE").status()).isEqualTo(2);
    }
}
