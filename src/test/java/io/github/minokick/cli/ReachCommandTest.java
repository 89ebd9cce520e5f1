package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.format.KickFile;
import io.github.minokick.systems.RotationSystems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachCommandTest {
    /** Only a kick takes a T or an I into this slot. */
    private static final String TRIPLE = "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX";

    @TempDir
    Path folder;

    private String boards(String text) throws IOException {
        return Files.writeString(folder.resolve("boards.txt"), text).toString();
    }

    @Test
    void plainPrintsEachOrderedPair() throws IOException {
        Run run = Run.of("reach", "srs", "wall-offset", "srs-plus", "--boards", boards(TRIPLE), "--plain");
        assertThat(run.status()).isZero();
        assertThat(run.lines().stream().map(line -> line.replaceAll("\t[1-9]\\d*$", "\tsome")))
                .containsExactly(
                        "srs\twall-offset\tsome",
                        "srs\tsrs-plus\t0",
                        "wall-offset\tsrs\t0",
                        "wall-offset\tsrs-plus\t0",
                        "srs-plus\tsrs\tsome",
                        "srs-plus\twall-offset\tsome");
    }

    @Test
    void theReportDrawsThePlacementWithItsKeys() throws IOException {
        assertThat(Run.of("reach", "srs", "wall-offset", "--boards", boards(TRIPLE))
                        .out())
                .startsWith("7 positions: 1 board with each of the 7 pieces")
                .contains("srs reaches this, and wall-offset does not:", "|XI.XXXXXXX|", "keys:  drop left-wall cw")
                .doesNotContain("wall-offset reaches this");
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() throws IOException {
        String clean = Run.of("reach", "srs", "nes", "--boards", boards(TRIPLE + "\n" + TRIPLE))
                .out();
        Path saved = folder.resolve("saved.txt");
        Files.writeString(saved, "board\tnote\r\n# mine\r\n" + TRIPLE + "\tone\r\n\r\n \"" + TRIPLE + "\"", UTF_16);
        assertThat(Run.of("reach", "srs", "nes", "--boards", saved.toString()).out())
                .startsWith("14 positions")
                .isEqualTo(clean);
    }

    @Test
    void mistakesSayWhere() throws IOException {
        assertThat(Run.of("reach", "srs", "nes", "--boards", boards(TRIPLE + "\nXXXX./XX"))
                        .err())
                .contains("boards.txt", "line 2");
        assertThat(Run.of("reach", "srs", "nes", "--boards", boards("# nothing\n"))
                        .err())
                .contains("there is no board in it");
        assertThat(Run.of("reach", "srs").status()).isEqualTo(2);
        String file = boards(TRIPLE);
        assertThat(Run.of("reach", "srs", "nes", "--boards", file, "--html", file)
                        .err())
                .contains("is also an input");
        assertThat(Path.of(file)).hasContent(TRIPLE);
    }

    @Test
    void thePageLinksItsFiguresToPicturesAndKeepsNamesAsText() throws IOException {
        Path kicks = Files.writeString(folder.resolve("a&b.properties"), KickFile.print(RotationSystems.srs()));
        Path page = folder.resolve("reach.html");
        Run.of("reach", kicks.toString(), "wall-offset", "--boards", boards(TRIPLE), "--html", page.toString());
        assertThat(Files.readString(page))
                .contains("a&#38;b.properties reaches this", "href=\"#gap-0\"", "<div id=\"gap-0\">", "<svg")
                .doesNotContain("a&b", "gap-1", "<script");
    }
}
