package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveGeneratorTest {
    private static final KickTable SRS = RotationSystems.srs();
    private static final Board SLOT = Board.parse("""
        XXXX......
        XXX...XXXX
        XXXX.XXXXX
        """);
    private static final Piece NEW_T = SRS.spawn(Tetromino.T, SLOT);

    @Test
    void aGridAndALambdaGiveWhatABoardAndATableDo() {
        Placements expected = MoveGenerator.of(SRS).placements(SLOT, NEW_T);
        Playfield grid = Playfield.yDown(10, 40, (column, row) -> SLOT.isSolid(column, 39 - row));
        assertThat(MoveGenerator.of(SRS).placements(grid, NEW_T)).isEqualTo(expected);
        assertThat(MoveGenerator.of(SRS::rotate).placements(grid, NEW_T)).isEqualTo(expected);
    }

    @Test
    void aStartThatDoesNotFitHasNoPlacementsOrPaths() {
        Board full = SLOT.withFilled(NEW_T.x(), NEW_T.y());
        assertThat(MoveGenerator.of(SRS).placements(full, NEW_T)).isEmpty();
        assertThat(MoveGenerator.of(SRS).placements(SLOT, NEW_T.move(50, 0))).isEmpty();
        assertThat(MoveGenerator.of(SRS).paths(full, NEW_T)).isEmpty();
    }

    /** The O can leave the shaft for the upper pocket only while it is falling, and for the lower one at rest. */
    @ParameterizedTest
    @CsvSource({"SOFT, true, true", "SONIC, false, true", "INSTANT_GRAVITY, false, true", "HARD, false, false"})
    void dropRulesDecideWhichPocketsAreOpen(DropRule rule, boolean upper, boolean lower) {
        Board shaft = Board.parse("""
            XXXX..XXXX
            XXX...XXXX
            XXX...XXXX
            XXXX..XXXX
            XXXX...XXX
            XXXX...XXX
            """);
        Placements placements =
                MoveGenerator.of(SRS).withDropRule(rule).placements(shaft, SRS.spawn(Tetromino.O, shaft));
        assertThat(placements.contains(Piece.parse("O:north:3:3"))).isEqualTo(upper);
        assertThat(placements.contains(Piece.parse("O:north:5:0"))).isEqualTo(lower);
    }

    @Test
    void anOKicksIntoASealedPocketUnderAscButNotUnderSrs() {
        Board board = Board.parse("""
            XX..XXXXXX
            XX..XXXXXX
            ..XXXXXXXX
            ..XXXXXXXX
            """);
        Piece pocket = Piece.parse("O:north:0:0");
        Piece start = SRS.spawn(Tetromino.O, board);
        assertThat(MoveGenerator.of(RotationSystems.asc())
                        .placements(board, start)
                        .contains(pocket))
                .isTrue();
        assertThat(MoveGenerator.of(SRS).placements(board, start).contains(pocket))
                .isFalse();
    }

    @Test
    void withoutKicksAnIUnderTheCeilingStaysFlat() {
        Board board = Board.parse("10x4:XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.");
        Piece start = Piece.parse("I:north:4:3");
        assertThat(MoveGenerator.of(RotationSystems.noKicks()).placements(board, start))
                .hasSize(7)
                .allMatch(placement -> placement.piece().orientation() == Orientation.NORTH);
    }

    @Test
    void aSystemThatTurnsIntoTheStackIsRefused() {
        RotationSystem reckless = (field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn));
        assertThatThrownBy(() -> MoveGenerator.of(reckless).placements(SLOT, NEW_T))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("system 'custom' turned T:", "end where the piece fits");
    }

    @Test
    void aSystemWithEndlessStatesIsRefused() {
        record Counting(int turnsMade) implements RotationSystem {
            @Override
            public Rotation rotate(Playfield field, Piece piece, Turn turn) {
                return SRS.rotate(field, piece, turn);
            }

            @Override
            public RotationSystem after(Rotation rotation) {
                return new Counting(turnsMade + 1);
            }
        }
        assertThatThrownBy(() -> MoveGenerator.of(new Counting(0)).placements(SLOT, NEW_T))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("over 500000 states", "equal objects for equal states");
    }

    @ParameterizedTest
    @CsvSource({"40, 100, SOFT", "40, 100, HARD", "64, 120, SONIC"})
    void undoIsSearchedOnALargeField(int width, int height, DropRule drop) {
        Board board = Board.empty(width, height);
        Piece start = SRS.spawn(Tetromino.I, board, height - 4);
        MoveGenerator undoing = MoveGenerator.of(RotationSystems.withUndo(SRS)).withDropRule(drop);
        assertThat(undoing.placements(board, start)).hasSize(2 * width - 3);
        assertThat(undoing.paths(board, start)).hasSize(2 * width - 3);
    }

    @Test
    void aFieldTooLargeForAMemoryIsBlamedAndTheSystemIsNot() {
        Board board = Board.empty(64, 4096);
        MoveGenerator undoing = MoveGenerator.of(RotationSystems.withUndo(SRS));
        assertThatThrownBy(() -> undoing.paths(board, SRS.spawn(Tetromino.T, board, 4000)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("the 64x4096 field has so many positions")
                .hasMessageNotContaining("equal objects");
    }

    @Test
    void tooManyKeysInAllAreRefused() {
        // A shaft on the left leads to 1,000 shelves, each with its own placements.
        Board board = Board.copyOf(Playfield.yUp(64, 4096, (x, y) -> x > 3 && y % 4 == 0 && y < 4000));
        MoveGenerator generator = MoveGenerator.of(SRS);
        Piece start = SRS.spawn(Tetromino.T, board, 4090);
        assertThatThrownBy(() -> generator.paths(board, start))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("over 8000000 keys in all");
        assertThat(generator.path(board, start, Piece.parse("T:north:30:1"))).isPresent();
    }

    @Test
    void theLargestFieldIsSearchedFromItsTop() {
        Board board = Board.empty(64, 4096).withFilled(0, 4095);
        Piece start = SRS.spawn(Tetromino.O, board, 4090);
        assertThat(MoveGenerator.of(RotationSystems.arsTi()).placements(board, start))
                .hasSize(63);
        assertThat(MoveGenerator.of(SRS).paths(board, start)).hasSize(63);
    }

    @Test
    void aUsersPlayfieldDecidesWhatFitsAndIsTheOneThatTheSystemSees() {
        record NoLeftColumn(int width, int height) implements Playfield {
            @Override
            public boolean isSolid(int x, int y) {
                return Board.empty().isSolid(x, y);
            }

            @Override
            public boolean fits(Piece piece) {
                return piece.minX() > 0 && Playfield.super.fits(piece);
            }
        }
        RotationSystem casting = (field, piece, turn) -> SRS.rotate((NoLeftColumn) field, piece, turn);
        assertThat(MoveGenerator.of(casting).placements(new NoLeftColumn(10, 40), NEW_T))
                .hasSize(30);
    }
}
