package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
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
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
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

    @Provide
    Arbitrary<TableCase> cases() {
        return TableCase.of(List.of(10, 10, 4, 7, 21, 64), 1);
    }

    @Property(tries = 120)
    void indexSpinAndHeightAgreeWithTheList(
            @ForAll("cases") TableCase given, @ForAll @IntRange(min = -1, max = 32) int row) {
        TableCase.Scene scene = given.scenes().get(0);
        for (MoveGenerator generator : List.of(given.plain(), given.bitParallel(TableCase.KERNELS_AT_ONCE))) {
            Placements placements = generator.placements(scene.board(), scene.start());
            List<Placement> all = placements.toList();
            for (int index = 0; index < all.size(); index++) {
                assertThat(placements.get(index)).isEqualTo(all.get(index));
                assertThat(placements.spinOf(all.get(index).piece()))
                        .isEqualTo(all.get(index).spin());
            }
            List<Placement> low =
                    all.stream().filter(each -> each.piece().maxY() < row).toList();
            assertThat(placements.below(row).toList()).isEqualTo(low);
            assertThat(placements.below(row).size()).isEqualTo(low.size());
            assertThat(placements.below(Integer.MAX_VALUE)).isEqualTo(placements);
            assertThat(placements.below(Integer.MIN_VALUE)).isEmpty();
        }
    }

    @Test
    void aPieceInAShaftArrivesOnlyTheWayItFaces() {
        Board shaft = Board.parse("10x4:XXXX.XXXXX/XXXX.XXXXX/XXXX.XXXXX/XXXX.XXXXX");
        Piece west = Piece.ofBounds(Tetromino.I, Orientation.WEST, 4, 0);
        Piece east = Piece.ofBounds(Tetromino.I, Orientation.EAST, 4, 0);
        Placements placements = MoveGenerator.of(SRS).placements(shaft, west);
        assertThat(List.of(west, east)).allMatch(placements::contains);
        assertThat(placements.containsExactly(west)).isTrue();
        assertThat(placements.containsExactly(east)).isFalse();
        assertThat(placements.containsExactly(west.move(0, -1))).isFalse();
        assertThat(placements.spinOf(west)).isEqualTo(Spin.NONE);
    }

    @Test
    void askingForWhatIsNotThereIsRefused() {
        Placements placements = MoveGenerator.of(SRS).placements(Board.empty(), NEW_T);
        assertThatThrownBy(() -> placements.get(34))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("index is 34, but there are 34 placements");
        assertThatThrownBy(() -> placements.get(-1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> placements.spinOf(NEW_T))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("T:north:4:20 is not among these placements");
    }

    @Test
    void aResultOutlivesLaterSearchesAndIsEqualByValue() {
        MoveGenerator generator = MoveGenerator.of(SRS);
        Placements first = generator.placements(SLOT, NEW_T);
        List<Placement> before = first.toList();
        assertThat(generator.placements(Board.empty(), NEW_T)).isNotEqualTo(first);
        assertThat(first.toList()).isEqualTo(before);
        Placements plain = TableCase.srs(null).plain().placements(SLOT, NEW_T);
        assertThat(first).isEqualTo(plain).hasSameHashCodeAs(plain);
    }
}
