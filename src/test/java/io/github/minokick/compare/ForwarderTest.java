package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** No verdict rests on anything that a user's own system cannot tell the prover, or may tell it wrongly. */
class ForwarderTest {
    /** Forwards only what a game calls. */
    private record Forwarder(RotationSystem inner) implements RotationSystem {
        @Override
        public Rotation rotate(Playfield field, Piece piece, Turn turn) {
            return inner.rotate(field, piece, turn);
        }

        @Override
        public RotationSystem after(Rotation rotation) {
            return new Forwarder(inner.after(rotation));
        }
    }

    /** Forwards the same, and has an {@code afterMove} of its own. */
    private record Moving(RotationSystem inner, UnaryOperator<RotationSystem> move) implements RotationSystem {
        @Override
        public Rotation rotate(Playfield field, Piece piece, Turn turn) {
            return inner.rotate(field, piece, turn);
        }

        @Override
        public RotationSystem after(Rotation rotation) {
            return new Moving(inner.after(rotation), move);
        }

        @Override
        public RotationSystem afterMove() {
            return new Moving(move.apply(inner), move);
        }
    }

    private static ComparisonReport compare(RotationSystem reference, RotationSystem candidate, Tetromino type) {
        return Comparison.of(reference, candidate)
                .withField(5, 6)
                .withPieces(type)
                .withSamples(10)
                .report();
    }

    @Provide
    Arbitrary<RotationSystem> stacks() {
        Arbitrary<UnaryOperator<RotationSystem>> wrappers = Arbitraries.of(List.of(
                RotationSystems::withUndo,
                system -> RotationSystems.withUpwardKickLimit(system, 1),
                system -> RotationSystems.withStrictUpwardKickLimit(system, 2),
                RotationSystems::withoutUpwardKicks,
                RotationSystems::withoutKicks));
        return Combinators.combine(
                        Arbitraries.of(RotationSystems.all()), wrappers.list().ofMaxSize(3))
                .as((system, stack) -> stack.stream().reduce(system, (inner, wrap) -> wrap.apply(inner), (a, b) -> b));
    }

    @Property(tries = 30)
    void noSystemIsRefutedAgainstAPlainForwarderOfItself(
            @ForAll("stacks") RotationSystem system, @ForAll Tetromino type, @ForAll boolean asReference) {
        RotationSystem forwarder = new Forwarder(system);
        ComparisonReport report = asReference ? compare(forwarder, system, type) : compare(system, forwarder, type);

        assertThat(report.verdict()).as("%s", report).isNotEqualTo(Verdict.REFUTED);
        assertThat(report.toString()).doesNotContain("mutable field");
    }

    @Test
    void aForwarderOfAfterMoveIsProvedAsABuiltInSystemIs() {
        RotationSystem undo = RotationSystems.withUndo(SRS);

        assertThat(compare(undo, new Forwarder(undo), Tetromino.T).verdict()).isEqualTo(Verdict.UNREFUTED);
        assertThat(compare(undo, new Moving(undo, RotationSystem::afterMove), Tetromino.T)
                        .verdict())
                .isEqualTo(Verdict.PROVED);
    }

    @Test
    void aWrongAfterMoveCannotRefute() {
        RotationSystem undo = RotationSystems.withUndo(SRS);
        List<UnaryOperator<RotationSystem>> wrong = List.of(inner -> RotationSystems.noKicks(), inner -> {
            throw new UnsupportedOperationException();
        });

        assertThat(wrong)
                .allSatisfy(move -> assertThat(compare(undo, new Moving(undo, move), Tetromino.T)
                                .verdict())
                        .isNotEqualTo(Verdict.REFUTED));
    }

    @Test
    void anAfterMoveThatForgetsACounterHidesNoDifference() {
        RotationSystem three = RotationSystems.withUpwardKickLimit(SRS, 3);
        RotationSystem four = RotationSystems.withUpwardKickLimit(SRS, 4);
        ComparisonReport report =
                compare(new Moving(three, inner -> three), new Moving(four, inner -> four), Tetromino.T);

        assertThat(report.verdicts())
                .isEqualTo(compare(three, four, Tetromino.T).verdicts())
                .containsValue(Verdict.REFUTED);
    }
}
