package io.github.minokick.systems;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.testing.Boards;
import io.github.minokick.testing.Vectors;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ConformanceTest {
    /** These two have no vectors. They only combine lists of others, as {@code DocumentedTablesTest} checks. */
    private static final List<String> COMBINED = List.of("arika-srs-180", "no-kicks-180");

    static Stream<RotationSystem> systems() {
        return RotationSystems.all().stream().filter(system -> !COMBINED.contains(system.name()));
    }

    @ParameterizedTest
    @MethodSource("systems")
    void agreesWithEveryVectorOnBothPaths(RotationSystem system) {
        List<String[]> rows = Vectors.rows(system.name() + ".tsv");
        assertThat(rows).hasSizeGreaterThan(400);
        for (String[] row : rows) {
            Board board = Board.parse(row[1]);
            Piece piece = Piece.parse(row[2]);
            Turn turn = Turn.parse(row[3]);
            Rotation rotation = system.rotate(board, piece, turn);
            assertThat(rotation.turned() ? rotation.piece().toString() : "blocked")
                    .as(() -> String.join(" ", row))
                    .isEqualTo(row[4]);
            assertThat(system.rotate(Boards.plain(board), piece, turn)).isEqualTo(rotation);
        }
    }
}
