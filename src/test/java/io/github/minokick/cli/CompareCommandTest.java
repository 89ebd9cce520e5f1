package io.github.minokick.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.LawResult;
import io.github.minokick.compare.Laws;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.YAxis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    @TempDir
    Path folder;

    private static String[] words(String line) {
        return line.split(" ");
    }

    @Test
    void reportsEveryDifferenceWithStatus1() {
        Run run = Run.of("compare", "srs", "srs-if-chain", "--full");

        assertThat(run.status()).isOne();
        assertThat(run.err()).isEmpty();
        assertThat(run.lines())
                .contains("  O T L J S Z: proved equal")
                .filteredOn(line -> line.matches("I\\...: for .*"))
                .hasSize(8);
    }

    @Test
    void theReportIsShortUnlessAskedForInFull() {
        Run run = Run.of("compare", "srs", "wall-offset", "--field", "10x12");

        assertThat(run.status()).isOne();
        assertThat(run.lines())
                .hasSizeLessThanOrEqualTo(60)
                .filteredOn(line -> line.contains("java:"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "compare srs-x srs-nullpomino-180            | 0 | proved: ",
                "compare srs srs-if-chain --pieces t,LJ      | 0 | T L J: proved equal",
                "compare srs srs-jstris-180                  | 1 | only srs-jstris-180 has the 180 turn",
                "compare srs srs-jstris-180 --turns cw,ccw   | 0 | for cw ccw only",
                "compare srs asc --field 6X12 --pieces O     | 1 | on a 6x12 field",
                "compare nes sega --pieces O --by-cells      | 0 | by cells",
                "compare srs srs --pieces O --open-top       | 0 | open top",
                "laws no-kicks --field 5x5                   | 0 | holds strict-round-trip",
                "laws srs --law reversible,no-overlap        | 0 | holds reversible",
                "laws srs --law mirror --pieces I            | 1 | fails mirror",
                "laws wall-offset --law opposite-kicks       | 0 | n/a opposite-kicks",
            })
    void optionsNarrowTheQuestion(String line, int status, String expected) {
        Run run = Run.of(words(line));

        assertThat(run.out()).contains(expected);
        assertThat(run.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "compare srs                        | nothing to compare with",
                "compare srs nes --exec cat         | two candidates",
                "compare srs nes --protocol cells   | --protocol is for a program",
                "compare srs sr                     | use one of: srs, ",
                "compare srs nes --pieces Q         | unknown piece type 'Q'",
                "compare srs nes --pieces ,         | unknown piece type",
                "compare srs nes --turns left       | unknown turn 'left'",
                "compare srs nes --turns 180        | any of the chosen turns",
                "compare srs nes --field 10         | such as 10x40",
                "compare srs nes --field 99x40      | the width of --field is '99'",
                "compare srs nes --samples -1       | samples is -1",
                "compare srs --exec cat --timeout 0 | --timeout is '0'",
                "laws srs --law miror               | unknown law 'miror'; use one of: ",
                "laws srs --turns 180               | none of the chosen turns",
            })
    void badInputGetsOneLine(String line, String expected) {
        Run run = Run.of(words(line));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(expected).hasLineCount(1);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void lawsPrintsALineForEachLawAndIndentsTheRest() {
        Run run = Run.of("laws", "srs-if-chain", "--field", "10x12");

        assertThat(run.status()).isOne();
        assertThat(run.lines())
                .filteredOn(line -> !line.startsWith("  "))
                .extracting(line -> words(line)[0] + " " + words(line)[1])
                .containsExactly(
                        "holds free-round-trip",
                        "fails strict-round-trip",
                        "fails reversible",
                        "fails opposite-kicks",
                        "fails mirror",
                        "holds no-overlap",
                        "holds deterministic");
    }

    @Test
    void thePageIsWholeAndSelfContained() throws IOException {
        Path file = folder.resolve("report.html");

        Run run = Run.of("compare", "srs", "srs-if-chain", "--field", "10x12", "--html", file.toString());

        String page = Files.readString(file);
        assertThat(run.status()).isOne();
        assertThat(page.split("<td class=\"good\"", -1)).hasSize(48 + 1);
        for (String transition : List.of("NE", "NW", "ES", "EN", "SW", "SE", "WN", "WS")) {
            assertThat(page).contains("href=\"#I." + transition + "\"", "id=\"I." + transition + "\"");
        }
        assertThat(page)
                .contains(
                        "<svg",
                        "<td class=\"bad\">(-1,0)*</td>",
                        "v115@",
                        "How srs-if-chain breaks reversible",
                        "prefers-color-scheme")
                .doesNotContain("<script", "<link", "src=", "url(", "@import", "href=\"http");
    }

    @Test
    void namesStayText() throws IOException {
        RotationSystem named = RotationSystems.noKicks().toBuilder("<img src=x>\"&\u001b[2J\ud800", YAxis.UP)
                .build();
        ComparisonReport report = Comparison.of(RotationSystems.srs(), named)
                .withPieces(Tetromino.T)
                .report();

        List<Map<Law, LawResult>> laws =
                List.of(Map.of(), Laws.of(named).withField(4, 4).report());
        String page = new ComparisonPage(report, Words.names(RotationSystems.srs(), named), laws).html(List.of());

        assertThat(page)
                .contains("&#60;img src=x&#62;&#34;&#38;")
                .doesNotContain("<img")
                .matches("(?s)[\\n -~]*");
        assertThat(report.fullText()).doesNotContain("\u001b");
    }

    @Test
    void aKickFileIsComparedAndNeverOverwritten() throws IOException {
        String text = KickFile.print(RotationSystems.arikaSrs());
        String file = Files.writeString(folder.resolve("mine.kicks"), text).toString();

        assertThat(Run.of("compare", "srs", file, "--pieces", "I").out()).contains("is proved equal to arika-srs");
        assertThat(Run.of("compare", "srs", file, "--pieces", "O", "--html", file)
                        .err())
                .contains("is also an input");
        assertThat(Path.of(file)).hasContent(text);
    }
}
