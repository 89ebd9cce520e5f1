package io.github.minokick.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import io.github.minokick.testing.KickTables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    void everyBuiltInTableComesBackEqual(KickTable table) {
        assertThat(KickFile.parse(table.name(), KickFile.print(table))).isEqualTo(table);
    }

    @Provide
    Arbitrary<KickTable> scrambled() {
        return KickTables.scrambled();
    }

    @Property(tries = 60)
    void anyTableComesBackEqualAndShowsSolutionFinderOnlyItsLists(@ForAll("scrambled") KickTable table)
            throws IOException {
        String text = KickFile.print(table);
        assertThat(KickFile.parse(table.name(), text)).isEqualTo(table);
        Properties properties = new Properties();
        properties.load(new StringReader(text));
        assertThat(properties.stringPropertyNames().stream().map(Transition::parse))
                .containsExactlyInAnyOrderElementsOf(Transition.all(table.turns()));
    }

    @Test
    void spawnsAndBaseShiftsAreCommentsThatSurviveRespelling() {
        KickTable table = SRS.toBuilder("srs", YAxis.UP)
                .kicks("T", "NE", "(0,1) (0,0)")
                .spawn(Piece.parse("T:south:4:19"))
                .build();
        String text = KickFile.print(table);
        assertThat(text).contains("\n#minokick.spawn.T=south:4:19\n#minokick.shift.T.NE=(0,0)\nT.NE=(0,+1)(0,0)\n");
        assertThat(KickFile.parse("srs", text.toUpperCase(Locale.ROOT).replaceAll("[#=:]", " $0 ")))
                .isEqualTo(table);

        KickTable bare = KickFile.parse("srs", text.replaceAll("#.*", "# minokick wrote this"));
        assertThat(bare.baseShift(Transition.parse("T.NE"))).isEqualTo(new Offset(0, 1));
        assertThat(bare.spawn(Tetromino.T, Board.empty())).hasToString("T:north:4:20");
    }

    @Test
    void writesWholeMovementsMarksAndReferences() {
        assertThat(TEXT.lines())
                .contains("O.NE=(0,+1)", "T.NE=(0,0)(-1,0)(-1,+1)(0,-2)(@-1,-2)", "J.NE=&L.NE")
                .filteredOn(line -> line.contains("="))
                .hasSize(56);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x\nI.NS=(0,0)\u00e9\\", "minokick.spawn.T=south:4:19"})
    void aNameCannotBreakOutOfItsComment(String name) {
        KickTable table = SRS.toBuilder(name, YAxis.UP).build();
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
                TEXT.replace(")(", ")\\ \r\n    ("),
                TEXT.replace(")(", ")\\\\\n("),
                TEXT.replaceAll("(?m)^#.*", "").replaceAll("[.=&,)]", "$0\\\\\t\n"),
                TEXT.replaceAll("=(.*)", "=\"$1\"").replace("&", "&\\ \n"),
                TEXT.replace("\n\n", "\n\\ \n"),
                TEXT.replace("=", "\\\n=").replace(")\n", ") # see C:\\ \n"),
                TEXT.replace(")(", "), (").replace(")\n", ") # remark\n"),
                TEXT.replace(")\n", ") # see C:\\ \n"),
                TEXT.replace(")\n", ") # see C:\\\\\n"),
                TEXT.replace("\n", "\\\t\n").replace("\n\\\t", "\n"),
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
    void aBackslashAndASpaceNeverSwallowAnEntryOrASetting() {
        KickTable table =
                KickFile.parse("mine", TEXT + "O.NE=(0,1) # C:\\ \nI.NE=&O.NE\\ \n#minokick.spawn.T=south:4:19");
        assertThat(table.kicks(I_NE)).hasSize(1);
        assertThat(table.spawn(Tetromino.T, Board.empty())).hasToString("T:south:4:19");
        assertThatThrownBy(() -> withFirstEntry("I.NE=(0,0) # C:\\ \n(1,0)")).hasMessageContaining("line 4, key I.NE");
    }

    @Test
    void aReplacementCharacterInACommentIsNoFault(@TempDir Path folder) throws IOException {
        assertThat(KickFile.read(Files.writeString(folder.resolve("srs"), "\uFEFF# \uFFFD\n" + TEXT)))
                .isEqualTo(SRS);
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
                "# gone                     | no line has the key I.NE; give all 56 quarter turns a line, such as"
                        + " I.NE=(1,0)",
                "*.NE=(0,0)                 | line 4: unknown key '*.NE'",
                "I.0R=(0,0)                 | line 4: unknown key 'I.0R'",
                "O.EE=(0,0)                 | line 4: unknown key 'O.EE'",
                "i.nw=(0,0)                 | line 5, key I.NW: line 4 has the same key as i.nw",
                "I.NE=                      | line 4, key I.NE: test 0 is missing",
                "I.NE=[]                    | line 4, key I.NE: test 0 is missing; a turn that never kicks still lists"
                        + " its one test, as in I.NE=(1,0)",
                "I.NE=I.NW                  | line 4, key I.NE: the list is 'I.NW'; to use that key's list, write"
                        + " &I.NW",
                "I.NE=(-1 0,0)              | line 4, key I.NE: test 0 dx is '-1 0'",
                "I.NE=(0,1\\t0)            | line 4, key I.NE: test 0 dy is '1 0'",
                "(1,0)                      | line 4: '(1,0)' has no key",
                "{'I': [[0,0]]}             | line 4: this looks like JSON, not a kick file; write a line for each",
                "#minokick.spawn.Q=east:4:4 | line 4: cannot read '#minokick.spawn.Q=east:4:4'; write"
                        + " #minokick.spawn.T=",
                "#minokick.spawn.T=east:44:4| line 4, key #minokick.spawn.T: spawn T:east:44:4 is outside",
                "#minokick.shift.T.NE=(65,0)| line 4, key #minokick.shift.T.NE: the base shift dx is '65'",
                "#minokick.shift.T.NE=0     | line 4, key #minokick.shift.T.NE: the base shift is '0'; write (dx,dy)",
                "#minokick.shift.T.NE=(64,0)| key T.NE: measured from the base shift on line 4, test 1 dx is -65",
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
        Path large = Files.writeString(folder.resolve("large"), "#".repeat(1_000_001));
        assertThatThrownBy(() -> KickFile.read(large)).hasMessageContaining("the file has over");
    }
}
