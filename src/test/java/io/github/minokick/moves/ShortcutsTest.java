package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.search.TurnKnowledge;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Vectors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a generator learns of a system without a table saves turns, and changes no answer. */
class ShortcutsTest {
    private static final RotationSystem SRS = RotationSystems.srs();
    private static final List<Board> BOARDS = Vectors.rows("placements.tsv").stream()
            .limit(3 * TurnKnowledge.CHECKED_SEARCHES)
            .map(row -> Board.parse(row[0]))
            .toList();

    /** Each is SRS on a real board. */
    static Stream<Named<RotationSystem>> disguises() {
        return Stream.of(
                Named.of("asks what fits", SRS::rotate),
                Named.of("casts to Board", (field, piece, turn) -> SRS.rotate((Board) field, piece, turn)),
                Named.of("copies the field", (field, piece, turn) -> SRS.rotate(Board.copyOf(field), piece, turn)),
                Named.of(
                        "reads cells",
                        (field, piece, turn) ->
                                SRS.rotate(Playfield.yUp(field.width(), field.height(), field::isSolid), piece, turn)),
                Named.of(
                        "kicks only on a Board",
                        (field, piece, turn) ->
                                (field instanceof Board ? SRS : RotationSystems.noKicks()).rotate(field, piece, turn)));
    }

    @ParameterizedTest
    @MethodSource("disguises")
    void aLambdaKeepsItsAnswersHoweverItLooksAtTheField(RotationSystem lambda) {
        MoveGenerator generator = MoveGenerator.of(lambda).withSpinRule(SpinRules.tSpin());
        MoveGenerator table = MoveGenerator.of(SRS).withSpinRule(SpinRules.tSpin());
        for (Board board : BOARDS) {
            for (Tetromino type : List.of(Tetromino.T, Tetromino.L)) {
                Piece start = SRS.spawn(type, board);
                assertThat(generator.placements(board, start)).isEqualTo(table.placements(board, start));
            }
        }
    }

    @Test
    void mostTurnsAreSkipped() {
        AtomicInteger turns = new AtomicInteger();
        MoveGenerator generator = MoveGenerator.of((field, piece, turn) -> {
            turns.incrementAndGet();
            return SRS.rotate(field, piece, turn);
        });
        for (int round = 0; round < 2; round++) {
            turns.set(0);
            BOARDS.forEach(board -> generator.placements(board, SRS.spawn(Tetromino.L, board)));
        }
        assertThat(turns.get() / BOARDS.size()).isLessThan(40);
    }

    @Test
    void whatWasLearntOnOneSizeIsNotUsedOnAnother() {
        RotationSystem kicksIfTall = (field, piece, turn) ->
                (field.height() == 40 ? SRS : RotationSystems.noKicks()).rotate(field, piece, turn);
        MoveGenerator generator = MoveGenerator.of(kicksIfTall);
        Board low = Board.empty(10, 8);
        BOARDS.forEach(unused -> generator.placements(low, SRS.spawn(Tetromino.L, low)));
        for (Board board : BOARDS) {
            Piece start = SRS.spawn(Tetromino.L, board);
            assertThat(generator.placements(board, start))
                    .isEqualTo(MoveGenerator.of(SRS).placements(board, start));
        }
    }

    @Test
    void aSystemThatCachesItsAnswersKeepsItsKicks() {
        Map<List<?>, Rotation> cache = new HashMap<>();
        MoveGenerator generator = MoveGenerator.of((field, piece, turn) ->
                cache.computeIfAbsent(List.of(field, piece, turn), unused -> SRS.rotate(field, piece, turn)));
        Board empty = Board.empty();
        Piece start = SRS.spawn(Tetromino.T, empty);
        // A piece that is walled in never kicks, which leaves nothing to contradict what was learnt.
        Board cell = Board.parse("XXXXXXXXXX/XXXXXXXXXX/XXXX.XXXXX/XXX...XXXX/XXXXXXXXXX");
        for (int search = 0; search < TurnKnowledge.CHECKED_SEARCHES; search++) {
            generator.placements(cell, Piece.parse("T:north:4:1"));
        }
        for (Board board : BOARDS.subList(0, 40)) {
            assertThat(generator.placements(board, start))
                    .isEqualTo(MoveGenerator.of(SRS).placements(board, start));
        }
    }

    @Test
    void aFaultIsReportedEvenWhereNoPlacementDependsOnIt() {
        RotationSystem reckless = (field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn));
        assertThatThrownBy(() -> MoveGenerator.of(reckless).placements(Board.empty(), Piece.parse("T:north:4:20")))
                .isInstanceOf(BadInputException.class);
    }
}
