package io.github.minokick.systems;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KickTableBuilderTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final Transition T_NE = Transition.parse("T.NE");

    private static KickTableBuilder srsCopy(YAxis yAxis) {
        return SRS.toBuilder("srs", yAxis);
    }

    @Test
    void kicksPerTransitionWithYDownGiveSrs() {
        KickTable table = KickTable.builder("srs", YAxis.DOWN)
                .kicks("JLSTZ", "0->R 2->R", "(0,0) (-1,0) (-1,-1) (0,2) (-1,2)")
                .kicks("J, L, S, T, Z", "R->0, R->2", "{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}")
                .kicks("jlstz", "2>>3 0>>3", new int[][] {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}})
                .kicks(
                        "JLSTZ",
                        "L\u21922 L\u21920",
                        "( 0, 0)\t(\u22121, 0)\t(\u22121,+1)\t( 0,\u22122)\t(\u22121,\u22122)")
                .kicks("I", "ne ws", "[[0,0],[-2,0],[1,0],[-2,1],[1,-2]]")
                .kicks("I", "12 03", "(0,0)(-1,0)(2,0)(-1,-2)(2,1)")
                .kicks("I", "S-W\r\nE-N", "(0,0),\r\n(2,0),\r\n(-1,0),\r\n(2,-1),\r\n(-1,2),")
                .kicks("I", "WN SE", "\uFEFF(0,0) (1,0) (-2,0) (1,2) (-2,-1) ")
                .upgradeSpin("T", "CW CCW", 4)
                .build();
        assertThat(table).isEqualTo(SRS).hasSameHashCodeAs(SRS);
    }

    @ParameterizedTest
    @EnumSource
    void fiveOffsetsPerOrientationGiveSrs(YAxis yAxis) {
        // Here ^ is upward and v downward.
        UnaryOperator<String> row =
                text -> text.replace("^", yAxis == YAxis.UP ? "+" : "-").replace("v", yAxis == YAxis.UP ? "-" : "+");
        String still = "(0,0) (0,0) (0,0) (0,0) (0,0)";
        KickTable table = RotationSystems.asc().toBuilder("srs", yAxis)
                .offsets(
                        "JLSTZ",
                        still,
                        row.apply("(0,0) (1,0) (1,v1) (0,^2) (1,^2)"),
                        still,
                        row.apply("(0,0) (-1,0) (-1,v1) (0,^2) (-1,^2)"))
                .offsets(
                        "I",
                        "(0,0) (-1,0) (2,0) (-1,0) (2,0)",
                        row.apply("(-1,0) (0,0) (0,0) (0,^1) (0,v2)"),
                        row.apply("(-1,^1) (1,^1) (-2,^1) (1,0) (-2,0)"),
                        row.apply("(0,^1) (0,^1) (0,^1) (0,v1) (0,^2)"))
                .offsets("O", "(0,0)", row.apply("(0,v1)"), row.apply("(-1,v1)"), "(-1,0)")
                .build();
        for (Transition transition : Transition.all(SRS.turns())) {
            assertThat(table.kicks(transition)).as("%s", transition).isEqualTo(SRS.kicks(transition));
        }
        for (Transition transition : Transition.all(table.turns())) {
            assertThat(table.baseShift(transition))
                    .isEqualTo(RotationSystems.srsX().baseShift(transition));
        }
    }

    @Test
    void framesAndBaseShiftsFollowTheBuildersAxis() {
        KickTable table = srsCopy(YAxis.DOWN)
                .frame("T", "(0,1) (0,0) (0,0) (2,0)")
                .baseShift(Transition.parse("L.NE"), new Offset(3, 1))
                .kicks(Transition.parse("L.NE"), List.of(new Offset(1, 2)))
                .build();
        assertThat(table.baseShift(T_NE)).isEqualTo(new Offset(0, 1));
        assertThat(table.baseShift(Transition.parse("T.WN"))).isEqualTo(new Offset(-2, -1));
        assertThat(table.rotate(Board.empty(), Piece.parse("L:north:3:9"), CLOCKWISE))
                .hasToString("L:north:3:9 -> L:east:7:6 by test 0 (1,-2)");
    }

    @Test
    void anUnchangedCopyOfAnyTableIsEqualToIt() {
        List<KickTable> tables = RotationSystems.all().stream()
                .filter(KickTable.class::isInstance)
                .map(KickTable.class::cast)
                .toList();
        assertThat(tables).hasSize(21);
        for (KickTable table : tables) {
            assertThat(table.toBuilder(table.name(), YAxis.DOWN).build())
                    .isEqualTo(table)
                    .hasSameHashCodeAs(table);
        }
    }

    @Test
    void srsWithHalfTurnsIsAChangedCopy() {
        KickTable table = SRS.toBuilder("srs-jstris-180", YAxis.UP)
                .kicks("IJLSTZ", "NS", "(0,0) (0,1)")
                .kicks("IJLSTZ", "EW", "(0,0) (1,0)")
                .kicks("IJLSTZ", "SN", "(0,0) (0,-1)")
                .kicks("IJLSTZ", "WE", "(0,0) (-1,0)")
                .build();
        assertThat(table).isEqualTo(RotationSystems.srsJstris180());
        assertThat(table.turns()).containsExactly(Turn.values());
        assertThat(SRS.turns()).containsExactly(CLOCKWISE, COUNTERCLOCKWISE);
        assertThat(refusalOf(() -> SRS.kicks(Transition.parse("T.NS"))))
                .isEqualTo("'srs' has no half turn, so no list for T.NS; check turns() first");
    }

    @Test
    void nameListsMarksAndSpawnsAllCountForEquality() {
        List<KickTable> others = List.of(
                SRS.toBuilder("other", YAxis.UP).build(),
                srsCopy(YAxis.UP).kicks("O", "NE", "(0,0) (1,0)").build(),
                srsCopy(YAxis.UP).upgradeSpin(T_NE, 0).build(),
                srsCopy(YAxis.UP).baseShift(T_NE, new Offset(0, 1)).build(),
                srsCopy(YAxis.UP).spawn(Piece.parse("T:north:4:19")).build());
        assertThat(SRS).isNotIn(others).isNotEqualTo("srs");
        assertThat(others.get(0).hashCode()).isNotEqualTo(SRS.hashCode());
    }

    @Test
    void marksAddUpAndGoWithTheirList() {
        KickTable marked = srsCopy(YAxis.UP).upgradeSpin(T_NE, 0).build();
        assertThat(IntStream.range(0, 6).filter(test -> marked.upgradesSpin(T_NE, test)))
                .containsExactly(0, 4);
        assertThat(SRS.upgradesSpin(T_NE, 0)).isFalse();
        String row = "(0,0) ".repeat(5);
        assertThat(srsCopy(YAxis.UP).kicks("T", "NE", row).build().upgradesSpin(T_NE, 4))
                .isFalse();
        assertThat(srsCopy(YAxis.UP).offsets("T", row, row, row, row).build().upgradesSpin(T_NE, 4))
                .isFalse();
    }

    @Test
    void aTableSharesNothingThatCanChange() {
        List<Offset> kicks = new ArrayList<>(List.of(Offset.ZERO));
        KickTableBuilder builder = srsCopy(YAxis.UP).kicks(T_NE, kicks);
        kicks.add(new Offset(1, 1));
        KickTable table = builder.build();
        builder.upgradeSpin(T_NE, 0).kicks("T", "NE", "(5,5)").spawn(Piece.parse("T:south:1:1"));
        assertThat(table).isEqualTo(srsCopy(YAxis.UP).kicks("T", "NE", "(0,0)").build());
        assertThatThrownBy(() -> table.kicks(T_NE).clear()).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void anIncompleteTableIsRefusedWithWhatIsMissing() {
        KickTableBuilder builder = KickTable.builder("mine", YAxis.UP)
                .kicks("JLSTZ", "cw ccw", "(0,0)")
                .kicks("I", "cw NW SE", "(0,0)");
        assertThat(refusalOf(builder::build))
                .isEqualTo("table 'mine' has no kicks for I.EN, I.WS; give each a list, which is (0,0) for a turn that"
                        + " never kicks");
        assertThat(refusalOf(srsCopy(YAxis.UP).kicks("JLSTZ", "180", "(0,0)")::build))
                .contains("for I.NS, I.EW, I.SN, I.WE;");
        assertThat(refusalOf(KickTable.builder("mine", YAxis.UP)::build))
                .contains("for I.NE, I.NW,", "T.EN and 36 more;");
        assertThat(refusalOf(() -> KickTable.builder(" ", YAxis.UP))).contains("name is blank");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        ""  | NE    | (0,0)         | no piece type is given; write letters, such as JLSTZ
        TQ  | NE    | (0,0)         | unknown piece type 'Q'
        T   | ""    | (0,0)         | cannot read the transitions ''; write pairs of orientations
        T   | NE S  | (0,0)         | cannot read the transitions 'NE S'
        T   | NE NN | (0,0)         | ends where it starts; give two different orientations
        T   | 04    | (0,0)         | unknown orientation '4'
        T   | 0/    | (0,0)         | unknown orientation '/'
        T   | NE    | ""            | the list for T.NE is empty; write its offsets, or (0,0) for a turn that never kicks
            T   | NE    | [ ];          | the list for T.NE is empty
            T   | NE    | (0,0) ()      | kicks of T.NE: '' is not a bracketed pair
            T   | spawn | (0,0)         | cannot read the transitions 'spawn'
            T   | 0>top | (0,0)         | unknown orientation 'top'
        T   | NE    | 0,0           | kicks of T.NE: '0,0' is not a bracketed pair; write a list such as (0,0) (-1,2)
        T   | NE    | (0,0) (1,0    | kicks of T.NE: '1,0' is not a bracketed pair
        T   | NE    | (0,0) 1,0)    | kicks of T.NE: '1,0' is not a bracketed pair
        T   | NE    | (0,0) (1 0)   | kicks of T.NE: '1 0' is not a bracketed pair
        T   | NE    | (,0)          | kicks of T.NE: dx is ''
        T   | NE    | (0,0,0)       | kicks of T.NE: dy is '0,0'
        T   | NE    | (65,0)        | kicks of T.NE: dx is '65'; use a whole number from -64 to 64
        T   | NE    | (0,-65)       | kicks of T.NE: dy is '-65'; use a whole number from -64 to 64
        """)
    void badTextIsRefusedAndChangesNothing(String types, String transitions, String offsets, String message) {
        assertRefused(builder -> builder.kicks(types, transitions, offsets), message);
    }

    @Test
    void badValuesAreRefusedAndChangeNothing() {
        String two = "(0,0) (1,0)";
        assertRefused(
                builder -> builder.kicks("T", "NE", new int[][] {{0, 0}, {1}}),
                "test 1 of T.NE has 1 number; give two");
        assertRefused(
                builder -> builder.kicks("T", "NE", new int[][] {{0, 0}, {0, Integer.MIN_VALUE}}),
                "test 1 of T.NE: dy is -2147483648; use -64 to 64");
        assertRefused(builder -> builder.kicks("T", "NE", "(0,0)".repeat(300)), "is 257; use 1 to 256");
        assertRefused(builder -> builder.kicks(T_NE, Collections.nCopies(257, Offset.ZERO)), "is 257; use 1 to 256");
        assertRefused(builder -> builder.baseShift(T_NE, new Offset(65, 0)), "base shift of T.NE: dx is 65");
        assertRefused(builder -> builder.frame("T", two), "frame of 'T' has 2 points; give 4");
        assertRefused(builder -> builder.frame("T", "(0,0) (1,0) (64,0) (-64,0)"), "base shift of T.");
        assertRefused(builder -> builder.offsets("T", two, two, "(0,0)", two), "row 3 has 1 offset; give it 2");
        assertRefused(
                builder -> builder.offsets("T", "(1,0) (1,0)", two, "(0,0) (64,0)", "(0,0) (-9,0)"),
                "test 1 of T.SW: dx is 73");
        assertRefused(builder -> builder.upgradeSpin(T_NE, 5), "T.NE has 5 tests, so no test 5");
        assertRefused(
                builder -> builder.spawn(Piece.parse("L:south:4:9"), Piece.parse("T:north:50:-5")),
                "spawn T:north:50:-5 is outside the 10x40 field");
        assertRefused(builder -> builder.upgradeSpin(T_NE, -1), "no test -1");
        assertRefused(builder -> builder.upgradeSpin("T", "NS NE", 1), "T.NS has 0 tests");
        assertRefused(builder -> builder.upgradeSpin("IO", "NE", 1), "O.NE has 1 test,");
    }

    private static void assertRefused(Consumer<KickTableBuilder> call, String message) {
        KickTableBuilder builder = srsCopy(YAxis.DOWN);
        assertThat(refusalOf(() -> call.accept(builder))).contains(message);
        assertThat(builder.build()).isEqualTo(SRS);
    }

    @Test
    void transitionsReadBackAndLeadBack() {
        List<Transition> all = Transition.all(EnumSet.allOf(Turn.class));
        assertThat(all).hasSize(84).doesNotHaveDuplicates();
        assertThat(all.subList(0, 4)).hasToString("[I.NE, I.NW, I.NS, I.ES]");
        for (Transition transition : all) {
            assertThat(Transition.parse(" " + transition.toString().toLowerCase(Locale.ROOT)))
                    .isEqualTo(transition);
            assertThat(transition.opposite().from()).isEqualTo(transition.to());
            assertThat(transition.opposite().to()).isEqualTo(transition.from());
        }
        assertThat(refusalOf(() -> Transition.parse("T-NE"))).startsWith("transition 'T-NE' is not a type, a dot");
        assertThat(refusalOf(() -> Transition.parse("T.NES"))).endsWith("such as I.NE");
        assertThat(refusalOf(() -> Transition.parse("T.EE"))).contains("'T.EE'", "ends where it starts");
        assertThat(refusalOf(() -> Transition.parse("Q.NE"))).contains("'Q.NE'", "unknown piece type 'Q'");
    }
}
