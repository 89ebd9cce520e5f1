package io.github.minokick.internal.tables;

import static io.github.minokick.internal.tables.TableCheckTest.TURNS;
import static io.github.minokick.internal.tables.TableCheckTest.entries;
import static io.github.minokick.internal.tables.TableCheckTest.rows;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Offset;
import io.github.minokick.internal.tables.TableCheckTest.Style;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Right rows are never corrected, and a table that a program would read otherwise is never called right. */
class NoFalseCorrectionTest {
    private static final List<KickTable> SYSTEMS = List.of(RotationSystems.srs(), RotationSystems.srsPlus());
    private static final List<List<Offset>> RIGHT = rows(kick -> kick);

    private static TableCheck check(String text) {
        return TableCheck.of(text, SYSTEMS);
    }

    private static String pairs(List<Offset> row) {
        return row.stream().map(Offset::toString).collect(joining(", "));
    }

    private static String unlabelled(List<List<Offset>> table) {
        return table.stream().map(row -> "[" + pairs(row) + "],\n").collect(joining("", "[\n", "]\n"));
    }

    @Property(tries = 40)
    void rowsInAnyOrderGetNoCorrection(@ForAll long seed) {
        List<List<Offset>> others = new ArrayList<>(RIGHT.subList(0, 8));
        List<List<Offset>> ofI = new ArrayList<>(RIGHT.subList(8, 16));
        Collections.shuffle(others, new Random(seed));
        Collections.shuffle(ofI, new Random(seed));

        assertThat(entries(check(unlabelled(others) + unlabelled(ofI)))).isEmpty();
    }

    @Property
    void aMissingOrShortRowIsAFindingThatShiftsNoBlame(@ForAll @IntRange(max = 7) int row, @ForAll boolean isMissing) {
        List<List<Offset>> ofI = new ArrayList<>(RIGHT.subList(8, 16));
        List<Offset> removed = ofI.remove(row);
        ofI.addAll(row, isMissing ? List.of() : List.of(removed.subList(0, 3)));

        TableCheck check = check(unlabelled(RIGHT.subList(0, 8)) + unlabelled(ofI));

        assertThat(check.isRight()).isFalse();
        assertThat(entries(check)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
        case (.%s, .%s): return [%s]$           ~ north east south west
        { (State.%s, State.%s), new[] {%s} },$  ~ Spawn Right Reverse Left
        (Rotation::%s, Rotation::%s) => [%s],$  ~ R0 R1 R2 R3
        const K_%s_%s: Kicks = [%s];$           ~ 0 R 2 L
        {from: %s, to: %s, kicks: [%s]},$       ~ 0 1 2 3
        (%3$s) ; %1$s->%2$s$                    ~ 0 1 2 3
        [$%3$s$], // %1$s->%2$s$                ~ 0 R 2 L
        """)
    void labelsSayWhichRowIsWhich(String form, String states) {
        String[] names = states.split(" ");
        StringBuilder text = new StringBuilder("{\n");
        for (int row : new int[] {5, 0, 7, 2, 1, 4, 3, 6}) {
            String turn = TURNS.get(row);
            text.append(form.replaceAll("(?<!%\\d)\\$", "\n")
                    .formatted(names[turn.charAt(0) - '0'], names[turn.charAt(1) - '0'], pairs(RIGHT.get(8 + row))));
        }

        TableCheck check = check(text + "}");

        assertThat(check.isRight()).isTrue();
        assertThat(check.sets().get(0).readings().get(0).layout()).isEqualTo("8 labelled rows");
    }

    @Test
    void aListThatTwoTurnsShareIsReadForBothAndCorrectedOnce() {
        String text = """
            match (from, to) {
              (0, 1) | (2, 1) => [(0,0), (-1,0), (-1,1), (0,-2), (-1,-2)],
              (1, 0) | (1, 2) => [(0,0), (1,0), (1,-1), (0,2), (1,2)],
              case '23': case '03': [(0,0), (1,0), (1,1), (0,-2), (1,-2)],
              case '32': case '30': [(0,0), (-1,0), (-1,-1), (0,2), (-1,2)],
              _ => [(0,0), (1,0), (-1,0)],
            }""";

        assertThat(check(text).isRight()).isTrue();
        assertThat(entries(check(text.replace("(1,-1)", "(2,-1)"))))
                .extracting(WrongEntry::line)
                .containsExactly(3);
    }

    @Test
    void keysSayWhichNumberIsWhich() {
        String text = Style.OBJECTS.write(RIGHT);

        assertThat(check(text.replace("{x: 2, y: -1}", "{y: -1, x: 2}")).isRight())
                .isTrue();
        assertThat(entries(check(text.replaceFirst("\\{x: 2, y: -1}", "{y: 2, x: -1}"))))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {"(2 -1)", "(2.-1)", "(2,--1)"})
    void aSlipBetweenTheDigitsIsAFinding(String slip) {
        assertThat(check(unlabelled(RIGHT.subList(8, 16)).replaceFirst("\\(2,-1\\)", slip))
                        .isRight())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"#00ffff", "assets/*.png", "https://example.org"})
    void aStringStartsNoComment(String string) {
        String table = unlabelled(RIGHT.subList(8, 16)).replaceFirst("\\(2,-1\\)", "(2,-3)");

        assertThat(entries(check(("{\"a\": \"" + string + "\", \"I\": " + table + "}").replace("\n", ""))))
                .hasSize(1);
    }

    @Test
    void clockwiseRowsWithXNegatedAreNotTakenForCounterClockwiseOnes() {
        List<List<Offset>> mirrored = rows(Axes.LEFT_UP::write);

        TableCheck check =
                check(unlabelled(List.of(mirrored.get(8), mirrored.get(10), mirrored.get(12), mirrored.get(14))));

        assertThat(check.isRight()).isFalse();
        assertThat(entries(check)).isEmpty();
    }
}
