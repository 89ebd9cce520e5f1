package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Boards;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

class KeyPathTest {
    private static final RotationSystem SRS = RotationSystems.srs();

    private record Best(Spin spin, int keys) {}

    @Property(seed = "4", tries = 600, shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void everyPathReplaysToItsCellsAndSpinAndNoneIsShorter(@ForAll Random random, @ForAll DropRule drop) {
        RotationSystem system = system(random);
        Board board = Boards.scattered(random, 4 + random.nextInt(7), 12, random.nextInt(8), 0.4);
        Piece start = system.spawn(Scenes.type(random), board);
        Player.Rules rules = new Player.Rules(board, drop, Scenes.pick(random, SpinRules.all()));
        MoveGenerator generator = MoveGenerator.of(system).withDropRule(drop).withSpinRule(rules.spins());
        List<KeyPath> paths = generator.paths(board, start);
        List<Placement> placements = generator.placements(board, start).toList();
        Map<List<Cell>, Best> best = board.fits(start) ? tryAllKeys(Player.start(rules, system, start)) : Map.of();

        assertThat(paths).hasSameSizeAs(placements).hasSize(best.size());
        for (int i = 0; i < paths.size(); i++) {
            KeyPath path = paths.get(i);
            Player player = Player.start(rules, system, start);
            for (Key key : path.keys()) {
                player = player.press(key).orElseThrow();
            }
            assertThat(player.piece()).isEqualTo(path.piece());
            assertThat(player.isResting()).isTrue();
            assertThat(player.piece().cells())
                    .isEqualTo(placements.get(i).piece().cells());
            assertThat(player.spin())
                    .isEqualTo(path.spin())
                    .isEqualTo(placements.get(i).spin());
            assertThat(new Best(path.spin(), path.keys().size()))
                    .isEqualTo(best.get(path.piece().cells()));
            if (path.spin() != Spin.NONE) {
                assertThat(path.keys().get(path.keys().size() - 1).turn()).isPresent();
            }
        }
        Statistics.collect(paths.stream().anyMatch(path -> path.spin() != Spin.NONE));
        Statistics.coverage(checker -> checker.check(true).percentage(share -> share > 10));
    }

    private static RotationSystem system(Random random) {
        RotationSystem system = Scenes.pick(random, RotationSystems.all());
        return switch (random.nextInt(8)) {
            case 0 -> RotationSystems.withUndo(system);
            case 1 -> RotationSystems.withUpwardKickLimit(system, 1);
            case 2 -> Scenes.scrambled(random);
            default -> system;
        };
    }

    /** Presses every sequence of one key, then of two, and so on, and notes when each spin is first had where. */
    private static Map<List<Cell>, Best> tryAllKeys(Player start) {
        Map<List<Cell>, Best> best = new HashMap<>();
        Set<Player> seen = new HashSet<>(Set.of(start));
        List<Player> players = List.of(start);
        for (int keys = 0; !players.isEmpty(); keys++) {
            List<Player> next = new ArrayList<>();
            for (Player player : players) {
                Best known = best.get(player.piece().cells());
                if (player.isResting() && (known == null || player.spin().compareTo(known.spin()) > 0)) {
                    best.put(player.piece().cells(), new Best(player.spin(), keys));
                }
                for (Key key : Key.values()) {
                    player.press(key).filter(seen::add).ifPresent(next::add);
                }
            }
            players = next;
        }
        return best;
    }

    @Test
    void aSpinEndsInItsTurn() {
        Board board = Board.parse("""
                XXXX......
                XXX...XXXX
                XXXX.XXXXX
                """);
        KeyPath path = MoveGenerator.of(SRS)
                .withSpinRule(SpinRules.tSpin())
                .path(board, SRS.spawn(Tetromino.T, board), Piece.parse("T:south:4:1"))
                .orElseThrow();
        assertThat(path.spin()).isEqualTo(Spin.FULL);
        assertThat(path.keys()).containsExactly(Key.CLOCKWISE, Key.DROP, Key.CLOCKWISE);
    }

    @Test
    void aTargetIsItsCellsWhicheverWayItFaces() {
        Board board = Board.empty();
        Piece start = SRS.spawn(Tetromino.I, board);
        MoveGenerator generator = MoveGenerator.of(SRS);
        assertThat(generator.path(board, start, Piece.parse("I:south:2:0")).map(KeyPath::keys))
                .contains(List.of(Key.LEFT_TO_WALL, Key.DROP));
        assertThat(generator.path(board, start, Piece.parse("I:south:2:1"))).isEmpty();
        assertThat(generator.path(board, start, Piece.parse("T:north:1:0"))).isEmpty();
    }
}
