package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Choices;
import io.github.minokick.testing.KickTables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** One question for a generator. Its arbitraries shrink toward a small empty board, {@code srs} and no options. */
record SearchCase(RotationSystem system, DropRule drop, SpinRule spins, Set<Key> banned, Board board, Piece start) {
    /** Depends on where the turn began and sees spins anywhere, so it notices any turn wrongly tried or skipped. */
    private static final SpinRule NOSY = (field, rotation) -> Spin.values()[
            Math.floorMod(
                            rotation.start().y() * 5
                                    + rotation.start().x()
                                    + rotation.piece().y(),
                            7)
                    / 3];

    /** Alternates between two systems at each blocked turn. */
    private record Stubborn(RotationSystem now, RotationSystem later) implements RotationSystem {
        @Override
        public Rotation rotate(Playfield field, Piece piece, Turn turn) {
            return now.rotate(field, piece, turn);
        }

        @Override
        public Set<Turn> turns() {
            return now.turns();
        }

        @Override
        public RotationSystem after(Rotation rotation) {
            return rotation.turned() ? this : new Stubborn(later, now);
        }
    }

    /** Forgets the way back at a blocked turn, and declares nothing. */
    private record Forgetful(RotationSystem undoing) implements RotationSystem {
        @Override
        public Rotation rotate(Playfield field, Piece piece, Turn turn) {
            return undoing.rotate(field, piece, turn);
        }

        @Override
        public RotationSystem after(Rotation rotation) {
            return rotation.turned() ? new Forgetful(undoing.after(rotation)) : afterMove();
        }

        @Override
        public RotationSystem afterMove() {
            return new Forgetful(undoing.afterMove());
        }
    }

    MoveGenerator generator() {
        MoveGenerator generator = MoveGenerator.of(system).withDropRule(drop).withoutKeys(banned.toArray(Key[]::new));
        return spins == null ? generator : generator.withSpinRule(spins);
    }

    Player player() {
        return Player.start(new Player.Rules(board, drop, spins), system, start);
    }

    /** Systems without a memory of places, on boards of every width. */
    static Arbitrary<SearchCase> usual() {
        Arbitrary<RotationSystem> systems = wrapped(
                systems(),
                List.of(
                        system -> system,
                        system -> system::rotate,
                        system -> RotationSystems.withUpwardKickLimit(system, 1),
                        system -> new Stubborn(RotationSystems.noKicks(), system)));
        return of(systems, Choices.among(List.of(4, 5, 5, 6, 6, 7, 7, 8, 10, 10, 10, 10, 10, 15, 16, 31, 32, 64)), 24);
    }

    /** The reference implementation keeps every memory, so these boards are small. */
    static Arbitrary<SearchCase> undoing() {
        Arbitrary<RotationSystem> systems = wrapped(
                systems(),
                List.of(
                        RotationSystems::withUndo,
                        system -> RotationSystems.withUndo(system::rotate),
                        system -> new Forgetful(RotationSystems.withUndo(system)),
                        system -> RotationSystems.withUpwardKickLimit(RotationSystems.withUndo(system), 1),
                        system -> RotationSystems.withUndo(new Stubborn(RotationSystems.noKicks(), system))));
        return of(systems, between(4, 7), 10);
    }

    private static Arbitrary<SearchCase> of(Arbitrary<RotationSystem> systems, Arbitrary<Integer> widths, int height) {
        Arbitrary<Optional<SpinRule>> spins = Arbitraries.frequencyOf(
                Tuple.of(3, Arbitraries.just(Optional.empty())),
                Tuple.of(3, Arbitraries.of(SpinRules.all()).map(Optional::of)),
                Tuple.of(1, Arbitraries.just(Optional.of(NOSY))));
        Arbitrary<Set<Key>> bans = Arbitraries.frequencyOf(
                Tuple.of(2, Arbitraries.just(Set.of())),
                Tuple.of(1, Arbitraries.of(Key.class).set().ofMinSize(1).ofMaxSize(3)));
        Arbitrary<Piece> starts = Combinators.combine(
                        Arbitraries.of(Tetromino.class),
                        Arbitraries.of(Orientation.class),
                        between(0, 63),
                        between(0, 5))
                .as(Piece::ofBounds);
        return Combinators.combine(systems, Arbitraries.of(DropRule.class), spins, bans, boards(widths, height), starts)
                .as((system, drop, spin, banned, board, start) ->
                        new SearchCase(system, drop, spin.orElse(null), banned, board, nearTheTop(board, start)));
    }

    /** Takes the piece's y as counted from just under the top of the stack, and keeps it inside the board. */
    private static Piece nearTheTop(Board board, Piece piece) {
        int columns = board.width() - (piece.maxX() - piece.minX());
        int highest = board.height() - 1 - (piece.maxY() - piece.minY());
        int y = Math.max(0, Math.min(board.stackHeight() - 1 + piece.minY(), highest));
        return Piece.ofBounds(piece.type(), piece.orientation(), piece.minX() % columns, y);
    }

    private static Arbitrary<Board> boards(Arbitrary<Integer> widths, int maxHeight) {
        Arbitrary<Long> bits = Arbitraries.longs().withDistribution(RandomDistribution.uniform());
        Arbitrary<Long> rows =
                Arbitraries.oneOf(bits, Combinators.combine(bits, bits).as((a, b) -> a & b));
        return Combinators.combine(widths, rows.list().ofMaxSize(maxHeight / 2), between(2, maxHeight / 2 + 1))
                .as((width, stack, sky) -> Board.ofRows(
                        width,
                        Math.max(4, stack.size() + (width > 16 ? Math.min(sky, 5) : sky)),
                        stack.stream().mapToLong(row -> row & (-1L >>> -width)).toArray()));
    }

    private static Arbitrary<RotationSystem> wrapped(
            Arbitrary<RotationSystem> systems, List<UnaryOperator<RotationSystem>> wrappers) {
        return Combinators.combine(systems, Arbitraries.of(wrappers)).as((system, wrapper) -> wrapper.apply(system));
    }

    private static Arbitrary<RotationSystem> systems() {
        return Arbitraries.frequencyOf(
                Tuple.of(2, Arbitraries.of(RotationSystems.all())),
                Tuple.of(1, Arbitraries.of(RotationSystems.srsIfChain(), RotationSystems.arsTi())),
                Tuple.of(1, KickTables.scrambled().map(RotationSystem.class::cast)));
    }

    private static Arbitrary<Integer> between(int min, int max) {
        return Choices.below(max - min + 1).map(above -> min + above);
    }
}
