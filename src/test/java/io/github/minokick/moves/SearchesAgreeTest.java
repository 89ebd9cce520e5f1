package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.BitSearch;
import io.github.minokick.internal.model.PackedBoard;
import io.github.minokick.moves.TableCase.Scene;
import io.github.minokick.spin.Spin;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the kernels equal to the plain one, over tables, sizes, drop rules and spin rules. */
class SearchesAgreeTest {
    @Provide
    Arbitrary<TableCase> cases() {
        return TableCase.of(List.of(10, 10, 10, 10, 10, 4, 5, 7, 8, 12, 16, 21, 32, 33, 64), 20);
    }

    @Property(tries = 300)
    @StatisticsReport(onFailureOnly = true)
    void kernelsAgree(@ForAll("cases") TableCase given) {
        MoveGenerator compiled = given.bitParallel(TableCase.KERNELS_AT_ONCE);
        assertAgrees(given, compiled);
        Scene scene = given.scenes().get(0);
        BitSearch search =
                compiled.tableMoves().search(scene.start().type(), scene.board().width());
        Statistics.label("compiled")
                .collect(search.hasKernels() ? given.drop() : "none")
                .coverage(checker -> {
                    for (DropRule drop : DropRule.values()) {
                        checker.check(drop).percentage(share -> share > 8);
                    }
                });
        Statistics.label("compiled spins")
                .collect(findsASpin(given, compiled))
                .coverage(checker -> checker.check(true).percentage(share -> share > 8));
    }

    @Provide
    Arbitrary<TableCase> casesBesideTheTop() {
        return TableCase.of(List.of(10, 10, 10, 4, 5, 7, 8, 12, 16), 40).map(TableCase::besideTheTop);
    }

    @Property(tries = 80)
    @StatisticsReport(onFailureOnly = true)
    void kernelsAgreeWhereThePieceHasToClimb(@ForAll("casesBesideTheTop") TableCase given) {
        MoveGenerator compiled = given.bitParallel(TableCase.KERNELS_AT_ONCE);
        assertAgrees(given, compiled);
        for (Scene scene : given.scenes()) {
            BitSearch search = compiled.tableMoves()
                    .search(scene.start().type(), scene.board().width());
            Statistics.label("climbs")
                    .collect(scene.board().fits(scene.start())
                            && search.climbsToTheSky((PackedBoard) scene.board(), scene.start()))
                    .coverage(checker -> {
                        checker.check(true).percentage(share -> share > 15);
                        checker.check(false).percentage(share -> share > 15);
                    });
        }
    }

    /** Lower in the stack a downward kick may fit under the climb's word, where it must not pass for blocked. */
    @Test
    void aClimbIsNotFollowedFromTheLowestRowsOfItsWord() {
        Board board = Board.parse("X..X..XX......../..XXXXXXXXXXXXXX" + "/................".repeat(14));
        Piece start = Piece.parse("O:north:6:16");
        TableCase given = new TableCase(RotationSystems.ascPlus(), DropRule.SOFT, null, List.of());
        assertThat(exactly(given.bitParallel(TableCase.KERNELS_AT_ONCE).placements(board, start)))
                .isEqualTo(exactly(given.plain().placements(board, start)));
    }

    /** Where a word holds one row and the board is empty, a kernel knows some sets in full before it runs. */
    @ParameterizedTest
    @ValueSource(ints = {10, 32, 33, 64})
    void kernelsAgreeOnTheFloorOfAnEmptyBoard(int width) {
        Board board = Board.empty(width, 12);
        for (KickTable table : List.of(RotationSystems.noKicks(), RotationSystems.srs(), RotationSystems.nes())) {
            for (DropRule drop : DropRule.values()) {
                TableCase given = new TableCase(table, drop, null, List.of());
                for (Tetromino type : Tetromino.values()) {
                    Piece start = Piece.ofBounds(type, Orientation.NORTH, 1, 0);
                    assertThat(given.bitParallel(TableCase.KERNELS_AT_ONCE).placements(board, start))
                            .isEqualTo(given.plain().placements(board, start));
                }
            }
        }
    }

    private static void assertAgrees(TableCase given, MoveGenerator fast) {
        MoveGenerator plain = given.plain();
        for (Scene scene : given.scenes()) {
            Placements expected = plain.placements(scene.board(), scene.start());
            Placements found = fast.placements(scene.board(), scene.start());
            assertThat(found.toList()).as("%s", scene).isEqualTo(expected.toList());
            assertThat(found.size()).as("%s", scene).isEqualTo(expected.size());
            assertThat(exactly(found)).as("%s", scene).isEqualTo(exactly(expected));
            Statistics.label("spin")
                    .collect(hasASpin(expected))
                    .coverage(checker -> checker.check(true).percentage(share -> share > 10));
        }
    }

    private static boolean findsASpin(TableCase given, MoveGenerator generator) {
        return given.scenes().stream()
                .map(scene -> generator.tableMoves().placements(scene.board(), scene.start()))
                .anyMatch(found -> found != null && hasASpin(found));
    }

    private static boolean hasASpin(Placements placements) {
        return placements.toList().stream().anyMatch(placement -> placement.spin() != Spin.NONE);
    }

    private static List<Piece> exactly(Placements placements) {
        List<Piece> pieces = new ArrayList<>();
        for (Placement placement : placements) {
            Piece piece = placement.piece();
            for (Orientation orientation : Orientation.values()) {
                pieces.add(Piece.ofBounds(piece.type(), orientation, piece.minX(), piece.minY()));
            }
        }
        return pieces.stream().filter(placements::containsExactly).toList();
    }
}
