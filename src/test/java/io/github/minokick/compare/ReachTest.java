package io.github.minokick.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.text.Figures;
import io.github.minokick.moves.KeyPath;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ReachTest {
    private static final List<RotationSystem> STRATEGIES =
            List.of(RotationSystems.srs(), RotationSystems.srsIfChain(), RotationSystems.wallOffset());

    @Provide
    Arbitrary<List<RotationSystem>> systems() {
        return Arbitraries.of(RotationSystems.all()).list().ofMinSize(2).ofMaxSize(3);
    }

    @Provide
    Arbitrary<List<Board>> boards() {
        return Arbitraries.longs()
                .between(0, 63)
                .array(long[].class)
                .ofMaxSize(6)
                .map(rows -> Board.ofRows(6, 8, rows))
                .list()
                .ofMaxSize(3);
    }

    @Property(tries = 40)
    void eachGapIsTheDifferenceOfTwoSetsOfCells(
            @ForAll("systems") List<RotationSystem> systems, @ForAll("boards") List<Board> boards) {
        Reach reach = Reach.of(systems, boards);
        assertThat(reach.positions()).isEqualTo(7L * boards.size());
        assertThat(reach.gaps()).hasSize(systems.size() * (systems.size() - 1));
        for (int first = 0; first < systems.size(); first++) {
            for (int second = 0; second < systems.size(); second++) {
                if (first != second) {
                    check(reach.gap(first, second), systems.get(first), systems.get(second), boards);
                }
            }
        }
    }

    private static void check(Reach.Gap gap, RotationSystem first, RotationSystem second, List<Board> boards) {
        long placements = 0;
        long positions = 0;
        long differing = 0;
        int simplest = Integer.MAX_VALUE;
        for (Board board : boards) {
            for (Tetromino type : Tetromino.values()) {
                Map<List<Cell>, KeyPath> paths = paths(first, board, type);
                Set<List<Cell>> others = paths(second, board, type).keySet();
                Set<List<Cell>> only = new HashSet<>(paths.keySet());
                only.removeAll(others);
                placements += only.size();
                positions += only.isEmpty() ? 0 : 1;
                differing += others.equals(paths.keySet()) ? 0 : 1;
                for (List<Cell> cells : only) {
                    simplest = Math.min(simplest, complexity(board, paths.get(cells)));
                }
            }
        }
        assertThat(gap).isEqualTo(new Reach.Gap(first, second, placements, positions, differing, gap.simplest()));
        assertThat(gap.simplest()
                        .map(found -> complexity(found.board(), found.path()))
                        .orElse(Integer.MAX_VALUE))
                .isEqualTo(simplest);
        gap.simplest().ifPresent(found -> {
            Tetromino type = found.start().type();
            assertThat(paths(first, found.board(), type)).containsValue(found.path());
            assertThat(paths(second, found.board(), type))
                    .doesNotContainKey(found.path().piece().cells());
        });
    }

    private static int complexity(Board board, KeyPath path) {
        return 1000 * path.keys().size() + board.filledCells();
    }

    private static Map<List<Cell>, KeyPath> paths(RotationSystem system, Board board, Tetromino type) {
        return MoveGenerator.of(system).paths(board, system.spawn(type, board)).stream()
                .collect(Collectors.toMap(path -> path.piece().cells(), path -> path));
    }

    @Test
    void theDocumentedTableIsTrue() throws IOException {
        Reach reach = Reach.of(STRATEGIES);
        List<String> page = Files.readAllLines(Path.of("docs/strategies.md"));
        for (int second = 1; second < STRATEGIES.size(); second++) {
            for (int first = 0; first < second; first++) {
                Reach.Gap gap = reach.gap(first, second);
                assertThat(page)
                        .contains("| `" + gap.first().name() + "` | `"
                                + gap.second().name() + "` | "
                                + Figures.percent(gap.differingPositions(), reach.positions()) + " | "
                                + gap.placements() + " | "
                                + reach.gap(second, first).placements() + " |");
            }
        }
    }

    @Test
    void theDocumentedSharesOnRaggedBoardsAreTrue() throws IOException {
        List<Board> boards = Vectors.rows("placements.tsv").stream()
                .map(row -> Board.parse(row[0]))
                .toList();
        Reach reach = Reach.of(STRATEGIES, boards);
        assertThat(Files.readString(Path.of("docs/reach.md")))
                .contains("On the " + Figures.grouped(boards.size()) + " more ragged boards")
                .contains(
                        "`srs-if-chain` in " + Figures.percent(reach.gap(0, 1).differingPositions(), reach.positions()))
                .contains(
                        "`wall-offset` in " + Figures.percent(reach.gap(0, 2).differingPositions(), reach.positions()));
    }

    @Test
    void playedBoardsVaryAndBlockNoSpawn() {
        List<Board> boards = Reach.playedBoards();
        assertThat(boards).hasSize(2000).allMatch(board -> board.fullRows() == 0);
        assertThat(Set.copyOf(boards).size()).isGreaterThan(1900);
        assertThat(boards.stream().map(Board::stackHeight)).contains(2, 8, 15).allMatch(height -> height <= 15);
        for (RotationSystem system : RotationSystems.all()) {
            for (Tetromino type : Tetromino.values()) {
                assertThat(boards).allMatch(board -> board.fits(system.spawn(type, board)));
            }
        }
    }

    @Test
    void aBlockedSpawnReachesNothing() {
        Board board = Board.empty().withFilled(4, 20);
        Reach reach = Reach.of(List.of(RotationSystems.srs(), RotationSystems.sega()), List.of(board));
        assertThat(reach.gap(0, 1).placements()).isZero();
        assertThat(reach.gap(1, 0).positions()).isEqualTo(7);
    }

    @Test
    void mistakesAreRefused() {
        assertThatThrownBy(() -> Reach.of(List.of(RotationSystems.srs())))
                .isInstanceOf(BadInputException.class)
                .hasMessage("the number of systems is 1; use 2 to 64");
        Reach reach = Reach.of(STRATEGIES, List.of());
        assertThatThrownBy(() -> reach.gap(1, 1)).hasMessageContaining("both indexes are 1");
        assertThatThrownBy(() -> reach.gap(0, 3)).hasMessage("the second index is 3; use 0 to 2");
    }

    @Test
    void anInterruptStopsIt() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Reach.of(STRATEGIES)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
