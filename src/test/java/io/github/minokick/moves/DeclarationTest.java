package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.RotationSystem.Declaration;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.Laws;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Vectors;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a system declares saves turns and changes no answer, and the laws catch a false declaration. */
class DeclarationTest {
    private static final RotationSystem SRS = RotationSystems.srs();
    private static final List<Board> BOARDS = Vectors.rows("placements.tsv").stream()
            .limit(200)
            .map(row -> Board.parse(row[0]))
            .toList();

    private record Declaring(RotationSystem inner, Declaration declaration) implements RotationSystem {
        @Override
        public Rotation rotate(Playfield field, Piece piece, Turn turn) {
            return inner.rotate(field, piece, turn);
        }

        @Override
        public RotationSystem after(Rotation rotation) {
            return new Declaring(inner.after(rotation), declaration);
        }
    }

    @Test
    void mostTurnsAreSkipped() {
        AtomicInteger turns = new AtomicInteger();
        RotationSystem counting = (field, piece, turn) -> {
            turns.incrementAndGet();
            return SRS.rotate(field, piece, turn);
        };
        MoveGenerator generator = MoveGenerator.of(new Declaring(counting, SRS.declaration()));
        for (Board board : BOARDS) {
            Piece start = SRS.spawn(Tetromino.L, board);
            assertThat(generator.placements(board, start))
                    .isEqualTo(MoveGenerator.of(SRS).placements(board, start));
        }
        assertThat(turns.get() / BOARDS.size()).isLessThan(40);
    }

    static Stream<RotationSystem> wrapped() {
        return Stream.of(
                        RotationSystems.srsIfChain(),
                        RotationSystems.named("wall-offset-floor"),
                        RotationSystems.arsTi())
                .flatMap(system -> Stream.of(
                        RotationSystems.withUndo(system),
                        RotationSystems.withoutKicks(system),
                        RotationSystems.withUpwardKickLimit(system, 1)));
    }

    @ParameterizedTest
    @MethodSource("wrapped")
    void wrappersKeepToWhatTheyDeclare(RotationSystem system) {
        assertThat(system.declaration()).isNotEqualTo(((RotationSystem) SRS::rotate).declaration());
        overlapLaw(system).verify();
    }

    @Test
    void theLawsNameAMoveThatIsLeftOut() {
        Declaration unkicked = Declaration.of((piece, turn) -> List.of(piece.turnInBox(turn)));
        overlapLaw(new Declaring(RotationSystems.noKicks(), unkicked)).verify();
        assertThatThrownBy(overlapLaw(new Declaring(SRS, unkicked))::verify)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("which its declaration() leaves out");
    }

    @Test
    void theLawsNameStateThatIsLeftOut() {
        RotationSystem limited = RotationSystems.withUpwardKickLimit(SRS, 1);
        overlapLaw(new Declaring(limited, SRS.declaration().withState())).verify();
        assertThatThrownBy(overlapLaw(new Declaring(limited, SRS.declaration()))::verify)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("lacks withState()");
    }

    private static Laws overlapLaw(RotationSystem system) {
        return Laws.of(system)
                .withField(5, 6)
                .withPieces(Tetromino.I, Tetromino.L)
                .withLaws(Law.NO_OVERLAP);
    }

    @Test
    void anEndOfAnotherTypeIsRefused() {
        assertThatThrownBy(() -> Declaration.of((piece, turn) -> List.of(Piece.parse("I:north:0:0"))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("a turn must keep the type");
    }

    @Test
    void aFaultIsReportedEvenWhereNoPlacementDependsOnIt() {
        RotationSystem reckless = (field, piece, turn) -> Rotation.of(piece, piece.turnInBox(turn));
        assertThatThrownBy(() -> MoveGenerator.of(reckless).placements(Board.empty(), Piece.parse("T:north:4:20")))
                .isInstanceOf(BadInputException.class);
    }
}
