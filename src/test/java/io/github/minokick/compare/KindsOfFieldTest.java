package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.FieldKind;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Code that tells one kind of field from another gets no proof. */
class KindsOfFieldTest {
    private static final Piece LOW = Piece.parse("I:north:1:0");

    static List<Predicate<Playfield>> kinds() {
        return List.of(
                field -> field instanceof Board,
                field -> field instanceof Grid grid && grid.spareRows() == 0 && grid.minRow(LOW) == 0,
                field -> field instanceof Grid grid && grid.spareRows() == 0 && grid.minRow(LOW) > 0,
                field -> field instanceof Grid grid && grid.spareRows() > 0 && grid.minRow(LOW) == 0,
                field -> field instanceof Grid grid && grid.spareRows() > 0 && grid.minRow(LOW) > 0,
                field -> field instanceof Grid grid && grid.spareRows() > 4);
    }

    private static RotationSystem srsBut(Predicate<Playfield> kind, RotationSystem there) {
        return (field, piece, turn) -> (kind.test(field) ? there : SRS).rotate(field, piece, turn);
    }

    private static ComparisonReport compare(RotationSystem reference, RotationSystem candidate) {
        return Comparison.of(reference, candidate)
                .withField(8, 12)
                .withPieces(Tetromino.L)
                .withSamples(20)
                .report();
    }

    private static LawResult check(RotationSystem system, Law law) {
        return Laws.of(system)
                .withField(8, 12)
                .withPieces(Tetromino.L)
                .withSamples(20)
                .withLaws(law)
                .report()
                .get(law);
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aFaultOnOneKindIsNeverProvedAway(Predicate<Playfield> kind) {
        RotationSystem stuck = srsBut(kind, (field, piece, turn) -> Rotation.blocked(piece));
        RotationSystem reckless = srsBut(kind, (field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn)));

        assertThat(compare(SRS, stuck).verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(check(reckless, Law.NO_OVERLAP).verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(check(stuck, Law.OPPOSITE_KICKS).verdict()).isNotEqualTo(Verdict.PROVED);
    }

    @Test
    void codeThatWorksOnlyOnTheLibrarysOwnFieldsIsNotProved() {
        RotationSystem stuck = srsBut(
                field -> !(field instanceof Board || field instanceof Grid),
                (field, piece, turn) -> Rotation.blocked(piece));
        assertThat(compare(SRS, stuck).verdict()).isEqualTo(Verdict.UNREFUTED);
        assertThat(check(stuck, Law.NO_OVERLAP).verdict()).isEqualTo(Verdict.UNREFUTED);
    }

    @Test
    void aLawIsNotProvedOfBranchesThatWereNotWalked() {
        RotationSystem twoFaced = srsBut(Grid.class::isInstance, RotationSystems.noKicks());
        assertThat(check(twoFaced, Law.NO_OVERLAP).toString())
                .startsWith("unrefuted")
                .contains("kind of field");
    }

    @Test
    void theLineOfJavaMakesTheSameField() {
        RotationSystem stuck = srsBut(kinds().get(4), (field, piece, turn) -> Rotation.blocked(piece));
        assertThat(compare(SRS, stuck).toString())
                .contains("on a y-down Grid with spare rows", "Playfield.yDown(8, 8, ", "7 - row)).withSpareRows(4)");
    }

    @Test
    void aLaterTurnIsSpotCheckedToo() {
        RotationSystem later = srsBut(Grid.class::isInstance, (field, piece, turn) -> Rotation.blocked(piece));
        RotationSystem first = new RotationSystem() {
            @Override
            public Rotation rotate(Playfield field, Piece piece, Turn turn) {
                return SRS.rotate(field, piece, turn);
            }

            @Override
            public RotationSystem after(Rotation rotation) {
                return later;
            }
        };
        assertThat(compare(SRS, first).verdict()).isEqualTo(Verdict.REFUTED);
    }

    @ParameterizedTest
    @EnumSource
    void everyKindHasTheCellsOfItsBoard(FieldKind kind) {
        for (int top = 0; top < 9; top++) {
            Board board = Board.empty(5, 9).withFilled(1, top);
            assertThat(Board.copyOf(kind.of(board))).isEqualTo(board);
        }
    }

    @Test
    void aProofOfCodeSaysWhatItAssumes() {
        assertThat(compare(SRS, SRS::rotate).summary()).startsWith("proved").contains("A proof assumes");
        assertThat(List.of(Law.NO_OVERLAP, Law.OPPOSITE_KICKS))
                .allSatisfy(law -> assertThat(check(SRS::rotate, law).toString())
                        .startsWith("holds")
                        .contains("A proof assumes"));
        assertThat(compare(SRS, RotationSystems.arikaSrs()).summary()).doesNotContain("assumes");
    }
}
