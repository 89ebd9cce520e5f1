package io.github.minokick.internal.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TableCheckTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final List<KickTable> TWO = List.of(SRS, RotationSystems.arikaSrs());
    static final List<String> TURNS = List.of("01", "10", "12", "21", "23", "32", "30", "03");

    /** How a table is written: a pair, what joins pairs, and a row from its states and its pairs. */
    enum Style {
        PYTHON("(%d, %d)", ", ", "(%s, %s): [%s],\n"),
        UNITY("new Vector2Int(%d, %d)", ", ", "{ %3$s },\n"),
        OBJECTS("{x: %d, y: %d}", ",\n", "'%s%s': [\n%s\n],\n"),
        FLAT("%d, %d", ", ", "{%3$s}, // %1$s -> %2$s\n"),
        CSV("%d,%d", ",", "%s,%s,%s\n"),
        MARKDOWN("(%+d, %+d)", " | ", "| %s\u2192%s | %s |\n"),
        CALLS("add(Point(%d, %d));", "\n", "/* %s>>%s */\n%s\n");

        private final String pair;
        private final String between;
        private final String row;

        Style(String pair, String between, String row) {
            this.pair = pair;
            this.between = between;
            this.row = row;
        }

        String write(List<List<Offset>> rows) {
            boolean isBare = this == CSV || this == MARKDOWN;
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < rows.size(); i++) {
                String turn = TURNS.get(i % TURNS.size());
                String pairs = rows.get(i).stream()
                        .map(kick -> pair.formatted(kick.dx(), kick.dy()))
                        .collect(Collectors.joining(between));
                text.append(i % TURNS.size() == 0 && !isBare ? "table = {\n" : "")
                        .append(row.formatted(turn.charAt(0), turn.charAt(1), pairs))
                        .append(i % TURNS.size() == TURNS.size() - 1 && !isBare ? "}\n" : "");
            }
            return this == MARKDOWN ? text.toString().replace('-', '\u2212') : text.toString();
        }
    }

    /** The other pieces' rows and then I's, in the wiki's order. */
    static List<List<Offset>> rows(UnaryOperator<Offset> axes) {
        List<List<Offset>> rows = new ArrayList<>();
        for (Tetromino type : List.of(Tetromino.T, Tetromino.I)) {
            TURNS.forEach(turn -> rows.add(new ArrayList<>(
                    SRS.kicks(Label.parse(turn).of(type)).stream().map(axes).toList())));
        }
        return rows;
    }

    static List<WrongEntry> entries(TableCheck check) {
        return check.sets().stream().flatMap(set -> set.wrongEntries().stream()).toList();
    }

    @Property(tries = 60)
    void findsOneWrongEntryInAnyStyleAndAxes(
            @ForAll Style style,
            @ForAll @IntRange(max = 3) int axesNumber,
            @ForAll @IntRange(max = 15) int row,
            @ForAll @IntRange(min = 1, max = 4) int test,
            @ForAll @IntRange(min = -3, max = 3) int dx,
            @ForAll @IntRange(min = 1, max = 3) int dy) {
        Axes axes = Axes.values()[axesNumber];
        List<List<Offset>> rows = rows(axes::write);
        assertThat(TableCheck.of(style.write(rows), TWO).isRight()).isTrue();
        Offset typo = new Offset(dx, dy);
        Offset right = rows.get(row).set(test, typo);
        Assume.that(!right.equals(typo));

        String text = style.write(rows);
        TableCheck check = TableCheck.of(text, TWO);

        assertThat(check.sets())
                .singleElement()
                .satisfies(set -> assertThat(List.of(set.system(), set.axes())).containsExactly(SRS, axes));
        assertThat(entries(check)).singleElement().satisfies(entry -> {
            assertThat(List.of(entry.found().numbers(), entry.wanted())).containsExactly(typo, right);
            assertThat(entry.line())
                    .isEqualTo(
                            text.substring(0, entry.found().start() + 1).lines().count());
        });
    }

    @Test
    void aRightRowUnderTheWrongLabelIsAFinding() {
        String text = Style.PYTHON.write(rows(kick -> kick));
        TableCheck swapped = TableCheck.of(
                text.replaceFirst("\\(0, 1\\):", "(x):")
                        .replaceFirst("\\(1, 0\\):", "(0, 1):")
                        .replace("(x):", "(1, 0):"),
                TWO);
        TableCheck repeated = TableCheck.of(text.replaceFirst("\\(2, 3\\):", "(2, 1):"), TWO);

        assertThat(swapped.remarks()).contains("Line 2: the row for R->0 holds the list of 0->R.");
        assertThat(repeated.remarks())
                .containsExactly("Line 6: the row is labelled 2->R, but stands where 2->L belongs.");
        assertThat(List.of(swapped.isRight(), repeated.isRight())).containsOnly(false);
    }

    @Test
    void aMissingEntryIsNamedWithABoard() {
        List<List<Offset>> rows = rows(kick -> kick);
        rows.get(0).remove(3);

        assertThat(TextLayout.of(TableCheck.of(Style.UNITY.write(rows), TWO).report("f")))
                .contains("f:2: entry 4 of 0->R is missing; write (0,-2)", "yours", "X");
    }

    @Test
    void anAxisThatIsFlippedInOneTableOrInXIsAFindingWithoutCorrections() {
        List<List<Offset>> mixed = rows(kick -> kick);
        mixed.subList(8, 16).forEach(row -> row.replaceAll(Axes.Y_DOWN::write));

        for (List<List<Offset>> rows : List.of(mixed, rows(Axes.LEFT_UP::write))) {
            TableCheck check = TableCheck.of(Style.PYTHON.write(rows), TWO);
            assertThat(check.isRight()).isFalse();
            assertThat(entries(check)).isEmpty();
            assertThat(check.remarks().get(0)).containsAnyOf("one of them is flipped", "have x negated");
        }
    }

    @Test
    void aTableThatIsNearNoSystemGetsNoCorrections() {
        List<List<Offset>> strange = rows(kick -> new Offset(3 * kick.dx(), 2 * kick.dy()));
        assertThatThrownBy(() -> TableCheck.of(Style.UNITY.write(strange)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("lines 2 to 19 are near no known system");

        List<List<Offset>> half = rows(kick -> kick).subList(0, 8);
        TableCheck check = TableCheck.of(Style.UNITY.write(half) + Style.UNITY.write(strange.subList(8, 16)), TWO);
        assertThat(check.isRight()).isFalse();
        assertThat(check.remarks()).contains("Not understood, and so not checked: lines 12 to 19.");
    }

    @Test
    void textWithoutATableOrWithALostSignOrPastALimitIsRefused() {
        String table = Style.UNITY.write(rows(kick -> kick));
        assertThatThrownBy(() -> TableCheck.of("size = (4, 2)", TWO)).hasMessageContaining("no kick table");
        assertThatThrownBy(() -> TableCheck.of(table.replace('-', '\uFFFD'), TWO))
                .hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> TableCheck.of("(0,1)".repeat(50_001), TWO)).hasMessageContaining("over 50000 pairs");
        assertThatThrownBy(() -> TableCheck.of(table.repeat(70), TWO)).hasMessageContaining("over 1000 rows");
        assertThatThrownBy(() -> TableCheck.of("(".repeat(1_000_001), TWO)).hasMessageContaining("at most 1000000");
    }
}
