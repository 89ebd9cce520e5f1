package io.github.minokick.systems;

import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Offset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The builder reads lists and transitions as games write them in their source code. */
class PastedTablesTest {
    private static final Transition T_NE = Transition.parse("T.NE");

    private static List<Offset> kicks(String transitions, String offsets) {
        return RotationSystems.srs().toBuilder("pasted", YAxis.UP)
                .kicks("T", transitions, offsets)
                .build()
                .kicks(T_NE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{x:0,y:0},{x:-1,y:2}]",
                "[\r\n  {\r\n    x: 0,\r\n    y: 0,\r\n  },\r\n  { y: +2, x: -1 },\r\n];\r\n",
                "[{\"x\": 0, \"y\": 0}, {'dx': -1, 'dy': 2}]",
                "{{x=0, y=0}, {.x = -1, .y = 2}}",
                "new Point(0,0), new Point (-1, 2);",
                "new Point[] {new java.awt.Point(0, 0), new Point(-1, 2)}",
                "new int[][] {{0, 0}, new int[]{-1, 2}};",
                "new int[2,2] {{0, 0}, {-1, 2}}",
                "new List<Vector2Int> { new(0, 0), new Vector2Int(-1, 2) }",
                "[Vector2(0,0), Vector2(-1,2)]",
                "{sf::Vector2f(0.f, 0.0f), sf::Vector2f(-1f, 2.0)}",
                "listOf(Pair(0, 0), Point(x = -1, y = 2))",
                "vec![Point { x: 0, y: 0 }, Point::new(-1, 2)]",
                "{Point{X: 0, Y: 0}, Point{-1, 2}}",
                "{'+0+0','-1+2'}",
                "\"+0+0\", \"-1+2\"",
                "+0+0 -1+2",
                "[vec2(0, 0), make_pair(-1, 2)] // not negate(1, -2)",
                "{Kick(0, 0), new WallKick(-1, 2)}",
                "List.of(glm::ivec2(0, 0), Offset.of(-1, 2))",
                "/* 0->R */ {{0, 0}, // was (5,5)\n {-1, 2}}; // done"
            })
    void aListReadsTheSameInEveryLanguage(String offsets) {
        assertThat(kicks("NE", offsets)).containsExactly(Offset.ZERO, new Offset(-1, 2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Vector2(1,0)",
                "Vector2(1,0) * 2",
                "Vector2.ZERO, Vector2(1,0)",
                "Vector3(1,0,0)",
                "Vector2(1.5,0)",
                "Vector2(1.05,0)",
                "new int[5,2]",
                "{row: 1, col: 0}",
                "{x: 1, x: 0}",
                "{y: 1, 0}",
                "{x: 1 0, y: 0}",
                "{x: 1, y: 0, z: 0}",
                "'+1-1+1'",
                "'1-1'",
                "(0,0); (1,0)",
                "(0,0) or (1,0)"
            })
    void whatCouldMeanSomethingElseIsRefused(String offsets) {
        assertThat(refusalOf(() -> kicks("NE", offsets))).startsWith("kicks of T.NE: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"negate", "flipY", "inv", "rot90", "Inv", "Point.inv", "Mirror.of", "invPoint", "_p"})
    void aCallOfAnUnknownNameIsRefused(String name) {
        for (String list : List.of("(0,0) " + name + "(1,2)", name + "([Point(0,0), Point(1,2)])")) {
            assertThat(refusalOf(() -> kicks("NE", list)))
                    .startsWith("kicks of T.NE: '" + name + "' is not known to make a pair");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[[0,0],[1,0]],[[0,0],[-1,0]]]",
                "{{1,0},{2,0}}, {{-1,0}}",
                "{'+0+0','+1+0'},{'+0+0','-1+0'}",
                "listOf(listOf(P(0,0), P(1,0)), listOf(P(0,1)))",
                "(1,0) (2,0)\r\n(-1,0) (-2,0)",
                "{0,0}, {1,0}, // 0->R\n{0,0}, {-1,0}"
            })
    void aTableOfSeveralRowsIsRefused(String table) {
        assertThat(refusalOf(() -> kicks("NE", table))).contains("a second row starts after 2 pairs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[(0,0), (1,0),\n (2,0), (3,0)]", "(0,0)\n(1,0)\n(2,0)\n(3,0)"})
    void aListMayRunOverSeveralLines(String list) {
        assertThat(kicks("NE", list)).extracting(Offset::dx).containsExactly(0, 1, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"01", "0->1 3>>0", "spawn->right", "SPAWN_RIGHT", "north-east, reverse left", "0 > right"})
    void orientationsMayBeNumbersOrWords(String transitions) {
        assertThat(kicks(transitions, "(3,3)")).containsExactly(new Offset(3, 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"T.01", "t.spawn->right", "T.0R"})
    void soMayThoseOfOneTransition(String text) {
        assertThat(Transition.parse(text)).isEqualTo(T_NE);
    }

    /** A rewrite that took quadratic time would stall here. */
    @ParameterizedTest
    @ValueSource(
            strings = {"a", "a.", "A ", "new ", "new.", "/*", "; ", "+1", "{x:", "{ x", "1", "1.0", "neg_", "flipA."})
    void aLongRunOfAlmostAnythingIsRefused(String unit) {
        assertThat(refusalOf(() -> kicks("NE", unit.repeat(50_000)))).startsWith("kicks of T.NE: ");
    }
}
