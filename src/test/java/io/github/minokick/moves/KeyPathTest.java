package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyPathTest {
    private static final RotationSystem SRS = RotationSystems.srs();
    private static final Board EMPTY = Board.empty();
    private static final Piece NEW_T = SRS.spawn(Tetromino.T, EMPTY);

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

    @Test
    void finesseShiftsWhereAPathDropsAndKicks() {
        MoveGenerator generator = MoveGenerator.of(SRS);
        Piece target = Piece.parse("T:east:3:1");
        assertThat(generator.path(EMPTY, NEW_T, target).orElseThrow().keys()).containsExactly(Key.DROP, Key.CLOCKWISE);
        assertThat(generator.finesse(EMPTY, NEW_T, target))
                .contains(new KeyPath(target, Spin.NONE, List.of(Key.LEFT, Key.CLOCKWISE)));
    }

    /**
     * The turns and the shifts for each column from the left, as in faststack's finesse.c, which has them from
     * belzebub's mod of NullpoMino. Its J and L facing south skip a column; they are taken to be like its T.
     */
    @ParameterizedTest
    @CsvSource({
        "O,     north, 0, 122101221",
        "I,     north, 0, 1210121",
        "I,     east,  1, 1111001111",
        "SZTLJ, north, 0, 12101221",
        "SZ,    east,  1, 111001211",
        "TLJ,   east,  1, 112101221",
        "TLJ,   south, 2, 12101221",
        "TLJ,   west,  1, 121012211",
    })
    void finesseOnAnEmptyBoardHasThePublishedCounts(String types, String facing, int turns, String shifts) {
        for (String letter : types.split("")) {
            Piece start = SRS.spawn(Tetromino.parse(letter), EMPTY);
            String found = MoveGenerator.of(SRS).withSpinRule(SpinRules.tSpin()).finessePaths(EMPTY, start).stream()
                    .filter(path -> path.piece()
                            .cells()
                            .equals(onTheFloor(start, facing, path).cells()))
                    .peek(path -> assertThat(path.keys()).doesNotContain(Key.DROP, Key.DOWN))
                    .map(path -> String.valueOf(path.keys().size() - turns))
                    .collect(Collectors.joining());
            assertThat(found).as(letter).isEqualTo(shifts);
        }
    }

    private static Piece onTheFloor(Piece start, String facing, KeyPath path) {
        return Piece.ofBounds(
                start.type(), Orientation.parse(facing), path.piece().minX(), 0);
    }

    @Test
    void finesseDropsEarlyForATuckAndLeavesTheLastDropOut() {
        Board board = Board.parse("XXXX....../........../........../..........");
        Piece start = SRS.spawn(Tetromino.O, board);
        assertThat(MoveGenerator.of(SRS)
                        .finesse(board, start, Piece.parse("O:north:0:0"))
                        .map(KeyPath::keys))
                .contains(List.of(Key.DROP, Key.LEFT_TO_WALL));
    }

    @Test
    void bansAddUpAndOutliveOtherOptions() {
        MoveGenerator taps = MoveGenerator.of(SRS)
                .withoutKeys(Key.LEFT_TO_WALL)
                .withDropRule(DropRule.HARD)
                .withoutKeys(Key.COUNTERCLOCKWISE)
                .withSpinRule(SpinRules.tSpin());
        assertThat(taps.finesse(EMPTY, NEW_T, Piece.parse("T:west:1:1"))
                        .orElseThrow()
                        .keys())
                .containsExactly(Key.LEFT, Key.LEFT, Key.LEFT, Key.CLOCKWISE, Key.CLOCKWISE, Key.CLOCKWISE);
        MoveGenerator neverTurning = taps.withoutKeys(Key.CLOCKWISE);
        assertThat(neverTurning.placements(EMPTY, NEW_T)).hasSize(8);
        assertThat(Perft.of(neverTurning).count(EMPTY, List.of(NEW_T, NEW_T))).isEqualTo(64);
    }

    @Test
    void aReplayListsTheStartAndEachPosition() {
        List<Key> keys = List.of(Key.LEFT_TO_WALL, Key.LEFT, Key.HALF, Key.CLOCKWISE, Key.DROP);
        assertThat(MoveGenerator.of(SRS).replay(EMPTY, NEW_T, keys))
                .hasToString("[T:north:4:20, T:north:1:20, T:north:1:20, T:north:1:20, T:east:1:20, T:east:1:1]");
    }

    @Test
    void aReplayRefusesWhatThePlayerCannotDo() {
        MoveGenerator hard = MoveGenerator.of(SRS).withDropRule(DropRule.HARD).withoutKeys(Key.HALF);
        assertRefused(hard, NEW_T, "key 2, 180, is banned", Key.LEFT, Key.HALF);
        assertRefused(hard, NEW_T, "key 1, down, is not allowed under DropRule.HARD", Key.DOWN);
        assertRefused(hard, NEW_T, "key 2, left, follows the drop that locks", Key.DROP, Key.LEFT);
        assertRefused(hard, NEW_T.move(20, 0), "the start T:north:24:20 does not fit");
    }

    private static void assertRefused(MoveGenerator generator, Piece start, String message, Key... keys) {
        assertThatThrownBy(() -> generator.replay(EMPTY, start, List.of(keys)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }
}
