package io.github.minokick.polyomino;

import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Playfield;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Vectors;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInSetsTest {
    static List<PolySystem> sets() {
        return List.of(
                PolySystems.trs(),
                PolySystems.srsTechmino(),
                PolySystems.named("srs-nullpomino-180"),
                PolySystems.named("srs-plus"),
                PolySystems.named("srs-tetrio-180"),
                PolySystems.named("srs-x"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"trs", "srs-techmino", "srs-nullpomino-180", "big", "srs-plus", "srs-x"})
    void agreesWithEveryVector(String file) {
        List<String[]> rows = Vectors.rows("shapes-" + file + ".tsv");
        assertThat(rows).hasSizeGreaterThan(500);
        for (String[] row : rows) {
            assertThat(answer(PolySystems.named(row[0]), row))
                    .as(() -> String.join(" ", row))
                    .isEqualTo(row[7]);
        }
    }

    @Test
    void tetriosSrsTurnsItsExtraShapesAsSrsPlusDoes() {
        for (String[] row : Vectors.rows("shapes-srs-plus.tsv")) {
            assertThat(answer(PolySystems.named("srs-tetrio-180"), row)).isEqualTo(row[7]);
        }
    }

    private static String answer(PolySystem system, String[] row) {
        PolyPiece start = PolyPiece.ofBounds(
                system.shape(row[2]), Orientation.parse(row[3]), Integer.parseInt(row[4]), Integer.parseInt(row[5]));
        PolyRotation rotation = system.rotate(Board.parse(row[1]), start, Turn.parse(row[6]));
        return rotation.turned() ? rotation.piece().position() : "blocked";
    }

    @ParameterizedTest
    @CsvSource({
        "trs srs-techmino, Z5 S5 F E T5 W X, north:3:19",
        "trs srs-techmino, P Q U V J5 L5 R Y N H I3, north:3:20",
        "trs srs-techmino srs-plus srs-tetrio-180 srs-x, I5, north:2:20",
        "trs srs-techmino, C I2 O1, north:4:20",
        "srs-nullpomino-180, I1 I2 L3 big-O, north:4:20",
        "srs-nullpomino-180, I3, north:3:20",
        "srs-nullpomino-180, big-I big-T big-L big-J big-S big-Z, north:2:20",
        "srs-plus srs-tetrio-180 srs-x, I1 I2, north:4:22",
        "srs-plus srs-tetrio-180 srs-x, I3, north:3:21",
        "srs-plus srs-tetrio-180 srs-x, L3, north:4:21",
        "srs-plus srs-tetrio-180 srs-x, OO, north:3:20"
    })
    void spawnsWhereItsGameDoes(String ids, String names, String position) {
        for (String id : ids.split(" ", -1)) {
            PolySystem system = PolySystems.named(id);
            assertThat(names.split(" ", -1))
                    .allSatisfy(name -> assertThat(system.spawn(system.shape(name), Board.empty())
                                    .position())
                            .isEqualTo(position));
        }
    }

    @ParameterizedTest
    @MethodSource("sets")
    void everyNewPieceCanTurnUnderAnyNumberOfSpareRows(PolySystem system) {
        for (int spare = 1; spare < 8; spare++) {
            Grid grid = Playfield.yDown(12, 16, (column, row) -> false).withSpareRows(spare);
            for (Polyomino shape : system.shapes()) {
                PolyPiece piece = system.spawn(shape, grid);
                assertThat(piece.fits(grid)).isTrue();
                assertThat(system.rotate(grid, piece, Turn.CLOCKWISE).test()).hasValue(0);
            }
        }
    }

    @Test
    void techminoHasEachOneSidedPentominoOnce() {
        Set<Set<?>> distinct = new HashSet<>();
        List<Polyomino> pentominoes = PolySystems.trs().shapes().stream()
                .filter(shape -> shape.size() == 5)
                .toList();
        for (Polyomino shape : pentominoes) {
            distinct.add(Set.copyOf(Stream.of(Orientation.values())
                    .map(way -> PolyPiece.ofBounds(shape, way, 0, 0).cells())
                    .toList()));
        }
        assertThat(pentominoes).hasSize(18);
        assertThat(distinct).hasSize(18);
        assertThat(PolySystems.srsTechmino().shapes())
                .isEqualTo(PolySystems.trs().shapes());
    }

    @Test
    void theSingleCellOfTrsTurnsInPlace() {
        PolyPiece dot = PolyPiece.ofBounds(PolySystems.trs().shape("O1"), NORTH, 0, 0);
        assertThat(PolySystems.trs().rotate(Board.parse("XXXX/.XXX"), dot, Turn.HALF))
                .hasToString("O1:north:0:0 -> O1:south:0:0 by test 0 (0,0)");
    }

    @ParameterizedTest
    @MethodSource("sets")
    void isFoundByItsName(PolySystem system) {
        assertThat(PolySystems.named(" " + system.name().replace("rs", "RS"))).isSameAs(system);
    }

    @Test
    void otherIdsGiveTetrominoesOrAnError() {
        assertThat(PolySystems.named("nes")).isEqualTo(PolySystem.of(RotationSystems.nes()));
        assertThat(refusalOf(() -> PolySystems.named("ars"))).startsWith("system 'ars' has no fixed kick lists");
        assertThat(refusalOf(() -> PolySystems.named("pairs\n")))
                .startsWith("unknown system 'pairs<U+000A>'; use one of: trs, srs-techmino");
    }
}
