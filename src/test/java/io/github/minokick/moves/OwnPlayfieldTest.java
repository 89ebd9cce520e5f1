package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Users' playfields that do not treat their top as solid. */
class OwnPlayfieldTest {
    private static final Board STACK = Board.parse("XX......XX/XXX...X.XX/XXXX.XXXXX/XXXX.XXXXX");

    private record Walled(int width, int height, BiPredicate<Integer, Integer> filled) implements Playfield {
        @Override
        public boolean isSolid(int x, int y) {
            return x < 0 || x >= width || y < 0 || filled.test(x, y);
        }
    }

    private static Playfield openAbove(int height) {
        return new Walled(10, height, (x, y) -> y < STACK.height() && STACK.isSolid(x, y));
    }

    @ParameterizedTest
    @EnumSource(DropRule.class)
    void anOpenTopIsSearchedLikeATallerBoard(DropRule rule) {
        for (String id : List.of("srs", "ars-ti")) {
            MoveGenerator generator = MoveGenerator.of(RotationSystems.named(id))
                    .withDropRule(rule)
                    .withSpinRule(SpinRules.allSpin());
            for (String text : List.of("T:north:4:3", "I:north:4:3", "L:east:4:9")) {
                Piece start = Piece.parse(text);
                List<KeyPath> paths = generator.paths(STACK, start);
                KeyPath last = paths.get(paths.size() - 1);
                assertThat(generator.placements(openAbove(4), start)).isEqualTo(generator.placements(STACK, start));
                assertThat(generator.paths(openAbove(4), start)).isEqualTo(paths);
                assertThat(generator.path(openAbove(4), start, last.piece())).contains(last);
                assertThat(generator.replay(openAbove(4), start, last.keys())).endsWith(last.piece());
            }
        }
    }

    @Test
    void aStartMayBeAboveTheTallestField() {
        MoveGenerator generator = MoveGenerator.of(RotationSystems.withUndo(RotationSystems.srs()))
                .withDropRule(DropRule.SONIC);
        assertThat(generator.placements(openAbove(4096), Piece.parse("T:north:4:4100")))
                .isEqualTo(generator.placements(STACK, Piece.parse("T:north:4:20")));
    }

    @Test
    void anEndlessClimbIsReported() {
        RotationSystem climbs = (field, piece, turn) -> Rotation.of(piece, piece.move(0, 1));
        assertThatThrownBy(() -> MoveGenerator.of(climbs).paths(openAbove(4), Piece.parse("O:north:4:5")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("inside the field");
    }

    @Test
    void anArrayNeedNotGuardATopThatNoPieceComesNear() {
        boolean[][] cells = new boolean[40][10];
        MoveGenerator generator = MoveGenerator.of(RotationSystems.srs());
        Piece start = Piece.parse("T:north:4:20");
        assertThat(generator.placements(new Walled(10, 40, (x, y) -> cells[y][x]), start))
                .isEqualTo(generator.placements(Board.empty(), start));
    }
}
