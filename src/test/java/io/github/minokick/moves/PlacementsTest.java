package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacementsTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final Board SLOT = Board.parse("""
        XXXX......
        XXX...XXXX
        XXXX.XXXXX
        """);
    private static final Piece NEW_T = SRS.spawn(Tetromino.T, SLOT);

    @Test
    void placementsListVisitAndContainTheSamePieces() {
        Placements placements =
                MoveGenerator.of(SRS).withSpinRule(SpinRules.tSpin()).placements(SLOT, NEW_T);
        List<Placement> visited = new ArrayList<>();
        placements.visit((facing, x, y, spin) -> visited.add(new Placement(Piece.of(Tetromino.T, facing, x, y), spin)));
        assertThat(placements).hasSize(placements.size()).containsExactlyElementsOf(visited);
        assertThat(visited).contains(new Placement(Piece.parse("T:south:4:1"), Spin.FULL));
        for (Orientation facing : Orientation.values()) {
            for (int cell = 0; cell < 30 * 60; cell++) {
                Piece piece = Piece.of(Tetromino.T, facing, cell % 30 - 10, cell / 30 - 10);
                assertThat(placements.contains(piece))
                        .isEqualTo(
                                visited.stream().anyMatch(each -> each.piece().equals(piece)));
            }
        }
        assertThat(placements.contains(Piece.parse("L:north:7:2"))).isFalse();
    }

    @Test
    void aResultOutlivesLaterSearchesAndIsEqualByValue() {
        MoveGenerator generator = MoveGenerator.of(SRS);
        Placements first = generator.placements(SLOT, NEW_T);
        List<Placement> before = first.toList();
        assertThat(generator.placements(Board.empty(), NEW_T)).isNotEqualTo(first);
        assertThat(first.toList()).isEqualTo(before);
        Placements plain = Scenes.plain(SRS, DropRule.SOFT, null).placements(SLOT, NEW_T);
        assertThat(first).isEqualTo(plain).hasSameHashCodeAs(plain);
    }
}
