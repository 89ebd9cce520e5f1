package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Cell;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.spin.Spin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Holds placements, paths, finesse and replays equal to the {@link ReferenceSearch}. */
class AnySystemSearchTest {
    @Provide
    Arbitrary<SearchCase> usual() {
        return SearchCase.usual();
    }

    @Provide
    Arbitrary<SearchCase> undoing() {
        return SearchCase.undoing();
    }

    @Property(tries = 300, edgeCases = EdgeCasesMode.NONE)
    @StatisticsReport(onFailureOnly = true)
    void agreesForAnySystem(@ForAll("usual") SearchCase scene) {
        check(scene);
    }

    @Property(tries = 200, edgeCases = EdgeCasesMode.NONE)
    @StatisticsReport(onFailureOnly = true)
    void agreesForSystemsThatRememberPlaces(@ForAll("undoing") SearchCase scene) {
        check(scene);
    }

    private static void check(SearchCase scene) {
        MoveGenerator generator = scene.generator();
        ReferenceSearch reference = ReferenceSearch.of(scene);
        Map<List<Cell>, KeyPath> expected = reference.paths();
        List<KeyPath> paths = generator.paths(scene.board(), scene.start());
        assertThat(byCells(paths)).isEqualTo(expected);
        List<KeyPath> finesse = generator.finessePaths(scene.board(), scene.start());
        assertThat(byCells(finesse)).isEqualTo(reference.finesse(scene));

        checkPlacements(scene, generator.placements(scene.board(), scene.start()), paths, reference.resting());

        // The longest paths and those with spins are the likeliest to be wrong, but each takes a search.
        for (KeyPath path : hardest(finesse)) {
            Piece target = path.piece();
            assertThat(generator.finesse(scene.board(), scene.start(), target)).contains(path);
            Optional<KeyPath> plain = generator.path(scene.board(), scene.start(), target);
            assertThat(plain).isEqualTo(Optional.ofNullable(expected.get(target.cells())));
            checkReplay(scene, generator, plain.orElse(path).keys());
        }
        Statistics.label("spins")
                .collect(paths.stream().anyMatch(path -> path.spin() != Spin.NONE))
                .coverage(checker -> checker.check(true).percentage(share -> share > 10));
        Statistics.label("lowered")
                .collect(finesse.stream().anyMatch(path -> path.keys().contains(Key.DROP)))
                .coverage(checker -> checker.check(true).percentage(share -> share > 10));
    }

    private static List<KeyPath> hardest(List<KeyPath> paths) {
        List<KeyPath> sorted = new ArrayList<>(paths);
        sorted.sort((a, b) -> difficulty(b) - difficulty(a));
        List<KeyPath> chosen = new ArrayList<>();
        for (int i = 0; i < sorted.size(); i += 1 + i / 3) {
            chosen.add(sorted.get(i));
        }
        return chosen;
    }

    private static int difficulty(KeyPath path) {
        return path.keys().size() + 3 * path.spin().ordinal();
    }

    private static void checkPlacements(SearchCase scene, Placements found, List<KeyPath> paths, Set<Piece> resting) {
        assertThat(found.toList().stream().map(each -> List.of(each.piece().cells(), each.spin())))
                .containsExactlyElementsOf(paths.stream()
                        .map(each -> List.of(each.piece().cells(), each.spin()))
                        .toList());
        for (KeyPath path : paths) {
            for (Orientation facing : Orientation.values()) {
                Piece piece = Piece.ofBounds(
                        scene.start().type(),
                        facing,
                        path.piece().minX(),
                        path.piece().minY());
                assertThat(found.containsExactly(piece)).as("%s", piece).isEqualTo(resting.contains(piece));
            }
        }
    }

    private static void checkReplay(SearchCase scene, MoveGenerator generator, List<Key> keys) {
        Player player = scene.player();
        List<Piece> positions = new ArrayList<>(List.of(player.piece()));
        for (Key key : keys) {
            player = player.press(key).orElseThrow();
            positions.add(player.piece());
        }
        assertThat(generator.replay(scene.board(), scene.start(), keys)).isEqualTo(positions);
    }

    private static Map<List<Cell>, KeyPath> byCells(List<KeyPath> paths) {
        return paths.stream().collect(Collectors.toMap(path -> path.piece().cells(), Function.identity()));
    }
}
