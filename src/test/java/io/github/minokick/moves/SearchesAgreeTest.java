package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds both bit-parallel searches equal to the plain one. */
class SearchesAgreeTest {
    /** Depends on where the turn began and sees spins anywhere, so it notices any position wrongly taken as reached. */
    private static final SpinRule NOSY = (field, rotation) -> Spin.values()[
            Math.floorMod(
                            rotation.start().y() * 5
                                    + rotation.start().x()
                                    + rotation.piece().y(),
                            7)
                    / 3];

    private static KickTable table(Random random) {
        return random.nextBoolean() ? Scenes.pick(random, Scenes.TABLES) : Scenes.scrambled(random);
    }

    private static SpinRule spins(Random random) {
        return random.nextInt(5) == 0 ? NOSY : Scenes.pick(random, SpinRules.all());
    }

    @Property(seed = "1", tries = 2000, shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void loopsAgreeUnderEveryDropRule(@ForAll Random random, @ForAll DropRule drop) {
        KickTable table = table(random);
        SpinRule spins = spins(random);
        Board board = Scenes.board(random, Scenes.width(random));
        Piece start = Scenes.start(random, table, Scenes.type(random), board);
        Placements expected = Scenes.plain(table, drop, spins).placements(board, start);
        Placements found = Scenes.inLoops(table, drop, spins).placements(board, start);
        assertThat(found.toList()).as("%s %s %s", table, board, start).isEqualTo(expected.toList());
        assertThat(found.size()).isEqualTo(expected.size());
        recordSpins(expected);
    }

    @Property(seed = "2", tries = 200, shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void kernelsAgree(@ForAll Random random) {
        KickTable table = table(random);
        SpinRule spins = spins(random);
        Tetromino type = Scenes.type(random);
        int width = Scenes.width(random);
        MoveGenerator compiled = Scenes.compiled(table, spins);
        for (int round = 0; round < 15; round++) {
            Board board = Scenes.board(random, width);
            Piece start = Scenes.start(random, table, type, board);
            Placements expected = Scenes.plain(table, DropRule.SOFT, spins).placements(board, start);
            Placements found = compiled.placements(board, start);
            assertThat(found.toList()).as("%s %s %s", table, board, start).isEqualTo(expected.toList());
            assertThat(found.size()).isEqualTo(expected.size());
            recordSpins(expected);
        }
        Statistics.label("compiled")
                .collect(compiled.tableMoves().search(type, width).compiledKernels() > 0)
                .coverage(checker -> checker.check(true).percentage(share -> share > 85));
    }

    /** Where a word holds one row and the board is empty, a kernel knows some sets in full before it runs. */
    @ParameterizedTest
    @ValueSource(ints = {10, 32, 33, 64})
    void kernelsAgreeOnTheFloorOfAnEmptyBoard(int width) {
        Board board = Board.empty(width, 8);
        for (KickTable table : List.of(RotationSystems.noKicks(), RotationSystems.srs(), RotationSystems.nes())) {
            for (Tetromino type : Tetromino.values()) {
                Piece start = Piece.ofBounds(type, Orientation.NORTH, 1, 0);
                assertThat(Scenes.compiled(table, null).placements(board, start))
                        .isEqualTo(Scenes.plain(table, DropRule.SOFT, null).placements(board, start));
            }
        }
    }

    private static void recordSpins(Placements placements) {
        List<Placement> all = placements.toList();
        Statistics.label("spin")
                .collect(all.stream().anyMatch(placement -> placement.spin() != Spin.NONE))
                .coverage(checker -> checker.check(true).percentage(share -> share > 10));
    }
}
