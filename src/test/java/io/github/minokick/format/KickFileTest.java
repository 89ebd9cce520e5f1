package io.github.minokick.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Verdict;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class KickFileTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final String TEXT = KickFile.print(SRS);
    private static final Transition I_NE = Transition.parse("I.NE");

    /** Replaces line 4, which is I.NE. */
    private static KickTable withFirstEntry(String line) {
        return KickFile.parse("srs", TEXT.replace("I.NE=(+1,0)(-1,0)(+2,0)(-1,-1)(+2,+2)", line));
    }

    static Stream<KickTable> tables() {
        return RotationSystems.all().stream()
                .filter(KickTable.class::isInstance)
                .map(KickTable.class::cast);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void everyTableSurvivesWritingAndReading(KickTable table) {
        KickTable copy = KickFile.parse("copy", KickFile.print(table));
        assertThat(Comparison.of(table, copy).report().verdict()).isEqualTo(Verdict.PROVED);
        assertThat(copy.turns()).isEqualTo(table.turns());
        for (Transition transition : Transition.all(table.turns())) {
            assertThat(copy.baseShift(transition)).isEqualTo(table.baseShift(transition));
            assertThat(copy.kicks(transition)).isEqualTo(table.kicks(transition));
            for (int test = 0; test < table.kicks(transition).size(); test++) {
                assertThat(copy.upgradesSpin(transition, test)).isEqualTo(table.upgradesSpin(transition, test));
            }
        }
    }

    @Test
    void writesWholeMovementsMarksAndReferences() {
        assertThat(TEXT.lines())
                .contains("O.NE=(0,+1)", "T.NE=(0,0)(-1,0)(-1,+1)(0,-2)(@-1,-2)", "J.NE=&L.NE")
                .filteredOn(line -> line.contains("="))
                .hasSize(56);
    }

    @Test
    void aNameCannotBreakOutOfItsComment() {
        KickTable table = SRS.toBuilder("x\nI.NS=(0,0)\u00e9\\", YAxis.UP).build();
        assertThat(KickFile.parse("srs", KickFile.print(table))).isEqualTo(SRS);
    }

    static Stream<String> spellings() throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(TEXT.replace("=", "=\\ \\t")));
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        properties.store(stored, null);
        return Stream.of(
                "\uFEFF" + TEXT.substring(TEXT.indexOf("I.NE")).strip(),
                TEXT.replace("\n", "\r\n"),
                TEXT.replace("\n", "\r"),
                TEXT.toLowerCase(Locale.ROOT),
                TEXT.replaceAll("[=(),@&.+-]", " $0\t").replace("\n", " \n  "),
                TEXT.replace("=", ":"),
                TEXT.replaceAll("=(.*)", "=\"$1\""),
                TEXT.replace("=", " "),
                TEXT.replace(")(", ")\\\n    (") + "! a comment is not continued \\\nO.NE=(0,1)\\",
                TEXT.replace(")(", "), (").replace(")\n", ") # remark\n"),
                TEXT.replace('-', '\u2212').replace("=", "\\u003d"),
                "I.NE=nonsense that a later line replaces\n" + TEXT,
                stored.toString(UTF_8));
    }

    @ParameterizedTest(name = "spelling {index}")
    @MethodSource("spellings")
    void spellingChangesNothing(String text) {
        assertThat(KickFile.parse("srs", text)).isEqualTo(SRS);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
    void encodingChangesNothing(Charset charset, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("srs"), "# caf\u00e9\n" + TEXT.replace("=", "\u00a0="), charset);
        assertThat(KickFile.read(file)).isEqualTo(SRS);
    }

    @Test
    void aReferenceMayLeadForwardThroughOthersAndBringsItsMarks() {
        KickTable table = KickFile.parse("mine", TEXT + "I.NE=&O.SW\nO.SW=&T.NE\n");
        assertThat(table.kicks(I_NE)).isEqualTo(SRS.kicks(Transition.parse("T.NE")));
        assertThat(table.baseShift(I_NE)).isEqualTo(Offset.ZERO);
        assertThat(table.upgradesSpin(I_NE, 4)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "# gone                     | no line has the key I.NE; give all 56",
                "*.NE=(0,0)                 | line 4: unknown key '*.NE'",
                "I.0R=(0,0)                 | line 4: unknown key 'I.0R'",
                "O.EE=(0,0)                 | line 4: unknown key 'O.EE'",
                "i.nw=(0,0)                 | line 5, key I.NW: line 4 has the same key as i.nw",
                "I.NE=                      | line 4, key I.NE: test 0 is missing",
                "I.NE=(0,0)(1,0             | line 4, key I.NE: test 1 is '(1,0'",
                "I.NE=((0,0))               | line 4, key I.NE: test 0 is '((0,0))'",
                "I.NE=(0,0)@(1,0)           | line 4, key I.NE: test 1 is '@(1,0)'",
                "I.NE=(0,0,0)               | line 4, key I.NE: test 0 is '(0,0,0)'",
                "I.NE=(0,0)(1,x)            | line 4, key I.NE: test 1 dy is 'x'",
                "I.NE=(4294967296,0)        | line 4, key I.NE: test 0 dx is '4294967296'",
                "I.NE=(65,0)                | line 4, key I.NE: test 0 dx is 65; use -64 to 64",
                "I.NE=(1,0)(-64,0)          | line 4, key I.NE: measured from test 0, test 1 dx is -65",
                "I.NE=(0,0) # was (1,0)     | put a comment with brackets on a line of its own",
                "I.NE=&I.NW(0,0)            | line 4, key I.NE: the reference is '&I.NW(0,0)'",
                "I.NE=&I.NS                 | line 4, key I.NE: it refers to I.NS, which is missing",
                "I.NE=&I.NE                 | line 4, key I.NE: the references form a cycle, I.NE -> I.NE",
            })
    void refusesWithTheKeyAndLine(String line, String message) {
        assertThatThrownBy(() -> withFirstEntry(line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesALongCycleAndHalfOfTheHalfTurns() {
        assertThatThrownBy(() -> KickFile.parse("x", TEXT + "L.NE=&Z.NE"))
                .hasMessageContaining("cycle, L.NE -> Z.NE -> L.NE");
        assertThatThrownBy(() -> KickFile.parse("x", "T.NS=(0,0)\n" + TEXT))
                .hasMessageContainingAll("no line has the key I.NS", "19 more", "(T.NS on line 1)");
    }

    @Test
    void holdsItsStatedLimitsAndNoMore(@TempDir Path folder) throws IOException {
        assertThat(withFirstEntry("I.NE=" + "(64,-64)".repeat(256)).kicks(I_NE)).hasSize(256);
        assertThatThrownBy(() -> withFirstEntry("I.NE=" + "(0,0)".repeat(257)))
                .hasMessageContaining("test 256 is one too many");
        assertThatThrownBy(() -> withFirstEntry("#".repeat(1_000_000))).hasMessageContaining("at most 1000000");
        Path large = Files.write(folder.resolve("large"), new byte[3_000_000]);
        assertThatThrownBy(() -> KickFile.read(large)).hasMessageContaining("the file has over");
        KickTable wide = SRS.toBuilder("wide", YAxis.UP)
                .kicks(I_NE, List.of(new Offset(-60, 0), new Offset(60, 0)))
                .build();
        assertThatThrownBy(() -> KickFile.print(wide)).hasMessageStartingWith("I.NE: measured from test 0");
    }
}
