package io.github.minokick.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.format.KickFile;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Vectors;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Help.Ansi;

class BatchCommandTest {
    private static final String LINE = "srs\tXXX...XXXX/XXXX.XXXXX\tT:east:4:1\tcw";
    private static final String ANSWER = "T:south:4:1\n";

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE"})
    void readsAFileAsASpreadsheetSavesIt(Charset charset) {
        String quoted = '"' + LINE.replace("\t", "\"\t\"") + '"';
        String text =
                "\uFEFF# cases\r\nSystem\tBoard\tPiece\tTurn\r\n" + LINE + "\t\t\r\n\t\t\t\r\n\"\"\t\"\"\r" + quoted;
        assertThat(Run.on(Ansi.OFF, text.getBytes(charset), "batch")).isEqualTo(new Run(0, ANSWER + ANSWER, ""));
    }

    @Test
    void aStoredBoardOfOneWideRowKeepsItsWidth() {
        String stored = "XX........XXX...XXXXXXXX.XXXXX";
        assertThat(Board.parse(stored).width()).isEqualTo(30);
        assertThat(Run.on(Ansi.OFF, ("srs\t" + stored + "\tT:north:25:5\tcw").getBytes(UTF_8), "batch"))
                .isEqualTo(new Run(0, "T:east:25:5\n", ""));
    }

    @Test
    void takesKickFilesAndFumenPages(@TempDir Path folder) throws IOException {
        Path kicks = Files.writeString(folder.resolve("k.properties"), KickFile.print(RotationSystems.noKicks()));
        String fumen = Fumen.of(FumenPage.of(Board.empty()), FumenPage.of(Board.parse("...X....../..........")))
                .toString();
        String lines = kicks + "\t" + fumen + "#1\tT:east:4:1\tcw\n" + kicks + "\t" + fumen + "#2\tT:east:4:1\tcw";
        assertThat(Run.withInput(lines, "batch").out()).isEqualTo(ANSWER + "blocked\n");
    }

    @Test
    void aBadLineIsNamedAndEarlierAnswersAreKept() {
        Run run = Run.withInput(LINE + "\r\n\r\n" + LINE.replace('\t', ' ') + "\n" + LINE, "batch");
        assertThat(run.out()).isEqualTo(ANSWER);
        assertThat(run.err()).startsWith("minokick: line 3: found 1 tab-separated field in");
        assertThat(run.status()).isEqualTo(2);
        assertThat(Run.withInput(LINE, "batch", "--spin").err()).contains("turn and spin rule");
        assertThat(Run.withInput("X".repeat(1_000_001), "batch").err()).contains("line 1 has over 1000000");
        assertThat(Run.withInput("", "batch")).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void answersALineBeforeWaitingForTheNext() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> seenAtEachRead = new ArrayList<>();
        InputStream waiting = new InputStream() {
            @Override
            public int read() {
                seenAtEachRead.add(out.toString(UTF_8));
                return -1;
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream((LINE + "\n").getBytes(UTF_8)), waiting);
        Main.run(new Terminal(in, out, out, Ansi.OFF), "batch");
        assertThat(seenAtEachRead).containsExactly(ANSWER);
    }

    @Test
    void answersAVectorFileAsItIs() {
        Run run = Run.withInput(Vectors.text("ars.tsv"), "batch");
        assertThat(run.lines())
                .isEqualTo(Vectors.rows("ars.tsv").stream().map(row -> row[4]).toList());
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"trs", "srs-techmino", "srs-nullpomino-180", "big", "srs-plus", "srs-x"})
    void answersAShapeFileAsItIs(String id) {
        String file = "shapes-" + id + ".tsv";
        assertThat(Run.withInput(Vectors.text(file), "batch", "--shapes").lines())
                .isEqualTo(Vectors.rows(file).stream().map(row -> row[7]).toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "trs .......... U north 3 0 | found 6 tab-separated fields",
                "ars .......... T north 3 0 cw | 'ars' has no fixed kick lists",
                "srs .......... U north 3 0 cw | has no shape 'U'; use one of its own: I O T L J S Z",
                "trs .......... U north 3 0.5 cw | minY is '0.5'; use a whole number"
            })
    void aBadShapeLineIsNamed(String line, String error) {
        Run run = Run.withInput(("srs .......... t n 3 0 cw\n" + line).replace(' ', '\t'), "batch", "--shapes");
        assertThat(run.out()).isEqualTo("east:3:0\n");
        assertThat(run.err()).startsWith("minokick: line 2: ").contains(error);
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void shapesHaveNoSpinRules() {
        assertThat(Run.withInput("", "batch", "--shapes", "--spin").err()).contains("judge only tetrominoes");
    }

    @Test
    void judgesEverySpinVector() {
        assertThat(Run.withInput(Vectors.text("spins.tsv"), "batch", "--spin").lines())
                .isEqualTo(Vectors.rows("spins.tsv").stream().map(row -> row[5]).toList());
    }
}
