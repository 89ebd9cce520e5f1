package io.github.minokick.polyomino;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.HALF;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import org.junit.jupiter.api.Test;

class PolySystemTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final Polyomino U = Polyomino.of("U", "X.X/XXX", 1, 0);
    private static final PolySystem EMPTY = PolySystem.empty("mine");
    private static final PolySystem MINE = EMPTY.withKicksOf(U, SRS, Tetromino.T);

    private static List<Offset> kicks(PolySystem system, Polyomino shape, Orientation from, Turn turn) {
        return system.table(shape).list(from, turn).kicks();
    }

    @Test
    void ownListsChangeOnlyTheirTransitions() {
        PolySystem changed = MINE.withKicks(U, YAxis.DOWN, "0->R", "(0,0) (1,-2)");
        assertThat(kicks(changed, U, NORTH, CLOCKWISE)).containsExactly(Offset.ZERO, new Offset(1, 2));
        assertThat(kicks(changed, U, EAST, CLOCKWISE)).isEqualTo(SRS.kicks(Transition.parse("T.ES")));
        assertThat(kicks(MINE, U, NORTH, CLOCKWISE)).hasSize(5);
        assertThat(MINE.withKicks(U, YAxis.UP, "NE", new int[][] {{0, 0}, {1, 2}}))
                .isEqualTo(changed)
                .hasSameHashCodeAs(changed)
                .isNotEqualTo(MINE);
    }

    @Test
    void aTurnWithNoListOrNoRoomIsBlocked() {
        PolyPiece piece = PolyPiece.ofBounds(U, NORTH, 3, 5);
        PolyRotation rotation = MINE.rotate(Board.empty(), piece, HALF);
        assertThat(rotation).hasToString("U:north:3:5 blocked");
        assertThat(rotation.piece()).isEqualTo(piece);
        assertThat(rotation.kick()).isEmpty();
        assertThat(rotation.toRotation()).isEmpty();
        assertThat(MINE.rotate(Board.empty(), piece.move(9997, 9995), CLOCKWISE).turned())
                .isFalse();
    }

    @Test
    void borrowingReplacesEveryListButNotThePivot() {
        assertThat(EMPTY.withKicks(U, YAxis.UP, "180", "(0,0)").withKicksOf(U, SRS, Tetromino.T))
                .isEqualTo(MINE);
        PolySystem nes = EMPTY.withKicksOf(U, RotationSystems.nes(), Tetromino.S);
        assertThat(nes.rotate(Board.empty(), PolyPiece.ofBounds(U, NORTH, 3, 5), CLOCKWISE))
                .hasToString("U:north:3:5 -> U:east:4:4 by test 0 (0,0)");
    }

    @Test
    void aTetrominoBorrowsItsOwnFrameAndSpawn() {
        PolySystem built = PolySystem.empty("nes");
        for (Tetromino type : Tetromino.values()) {
            built = built.withKicksOf(Polyomino.of(type), RotationSystems.nes(), type);
        }
        assertThat(built).isEqualTo(PolySystem.of(RotationSystems.nes()));
    }

    @Test
    void systemsCombine() {
        PolySystem mixed = PolySystems.trs().with(PolySystem.of(SRS));
        assertThat(mixed).hasToString("trs");
        assertThat(mixed.shapes()).isEqualTo(PolySystems.trs().shapes());
        assertThat(kicks(mixed, mixed.shape("t"), NORTH, HALF)).isEmpty();
        assertThat(kicks(mixed, U, NORTH, HALF)).hasSize(2);
    }

    @Test
    void spawnsInTheMiddle() {
        assertThat(MINE.spawn(U, Board.empty()).position()).isEqualTo("north:3:20");
        assertThat(MINE.spawn(U, Board.empty(7, 8)).position()).isEqualTo("north:2:6");
    }

    @Test
    void aBigPieceSpawnsOnAWholeBlock() {
        PolySystem big = MINE.scale(2);
        for (int width = 6; width <= 20; width++) {
            PolyPiece piece = big.spawn(U.scale(2), Board.empty(width, 40));
            assertThat(piece.minX()).isEven();
            assertThat(piece.minX() - (width - 1 - (piece.minX() + 5))).isBetween(-1, 3);
        }
    }

    @Test
    void errorsNameTheShape() {
        Polyomino namesake = Polyomino.inBox("u", "X");
        assertThat(refusalOf(() -> MINE.withKicksOf(namesake, SRS, Tetromino.T)))
                .isEqualTo("system 'mine' already has the shape 'U=X.X/XXX/...'; give 'u=X' another name");
        assertThat(refusalOf(() -> MINE.spawn(namesake, Board.empty())))
                .isEqualTo("system 'mine' has no shape 'u=X'; use one of its own: U");
        assertThat(refusalOf(() -> EMPTY.shape("U"))).endsWith("add one by giving it kicks");
        assertThat(refusalOf(() -> MINE.withKicks(U, YAxis.UP, "NE", "(0,0) (1)")))
                .startsWith("shape U at 'NE': '1' is not");
        assertThat(refusalOf(() -> MINE.withKicks(U, YAxis.UP, "NE", "")))
                .startsWith("the list for shape U at 'NE' is empty");
        assertThat(refusalOf(() -> MINE.withKicks(U, YAxis.DOWN, "cw", new int[][] {{0, 0}, {0, 65}})))
                .isEqualTo("test 1 of shape U at 'cw': dy is 65; use -64 to 64");
        assertThat(refusalOf(() -> MINE.withKicks(U, YAxis.UP, "NN", "(0,0)"))).contains("ends where it starts");
        assertThat(refusalOf(() -> PolySystem.empty(" "))).contains("blank");
    }
}
