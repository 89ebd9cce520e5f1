package io.github.minokick.moves;

import static io.github.minokick.testing.Choices.among;
import static io.github.minokick.testing.Choices.below;
import static net.jqwik.api.Combinators.combine;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.TableSearches;
import io.github.minokick.spin.Criterion;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinDeclaration;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import io.github.minokick.testing.KickTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** A table with its rules, and several boards of one width for one type, so that they share their kernels. */
record TableCase(KickTable table, DropRule drop, SpinRule spins, List<Scene> scenes) {
    static final int KERNELS_AT_ONCE = 0;

    /** Depends on where the turn began and sees spins anywhere, so it notices any position wrongly taken as reached. */
    private static final SpinRule NOSY = (field, rotation) -> Spin.values()[
            Math.floorMod(
                            rotation.start().y() * 5
                                    + rotation.start().x()
                                    + rotation.piece().y(),
                            7)
                    / 3];

    record Scene(Board board, Piece start) {}

    /** A scene before its width and type are known. A shaft lets the piece down to where a kernel's window ends. */
    private record Sketch(List<Long> rows, long shaft, int sky, Piece start) {
        Scene on(int width, Tetromino type) {
            long[] stack = rows.stream()
                    .limit(width > 16 ? 12 : 30)
                    .mapToLong(row -> row & ~shaft & (-1L >>> -width))
                    .toArray();
            Board board = Board.ofRows(width, Math.max(4, stack.length + sky), stack);
            int y = start.minY() < 10 ? board.stackHeight() - 2 + start.minY() : start.minY() - 10;
            return new Scene(board, Piece.ofBounds(type, start.orientation(), start.minX() % (width - 2), y));
        }
    }

    /** Finds spins only where it declares, but with verdicts of its own unless the declaration is exact. */
    private record Declared(SpinDeclaration declaration) implements SpinRule {
        @Override
        public Spin judge(Playfield field, Rotation rotation) {
            Spin declared = declaration.judge(field, rotation);
            return declaration.isExact() || declared == Spin.NONE ? declared : NOSY.judge(field, rotation);
        }
    }

    /** Returns a generator that searches as it does for any other system. */
    MoveGenerator plain() {
        return new MoveGenerator(table, drop, spins, null);
    }

    MoveGenerator bitParallel(int compileAfter) {
        return new MoveGenerator(
                table, drop, spins, new TableMoves(table, drop, spins, new TableSearches(compileAfter)));
    }

    /** Returns this case under soft drop, with each start dug into one of the stack's top rows, or just over them. */
    TableCase besideTheTop() {
        List<Scene> dug = new ArrayList<>();
        for (Scene scene : scenes) {
            Board board = scene.board();
            Piece start = scene.start()
                    .move(
                            0,
                            board.stackHeight()
                                    + 1
                                    - scene.start().minY() % 5
                                    - scene.start().minY());
            for (Cell cell : start.cells()) {
                boolean inside = cell.x() < board.width() && cell.y() >= 0 && cell.y() < board.height();
                board = inside ? board.withEmpty(cell.x(), cell.y()) : board;
            }
            dug.add(new Scene(board, start));
        }
        return new TableCase(table, DropRule.SOFT, spins, dug);
    }

    static TableCase srs(SpinRule spins) {
        return new TableCase(RotationSystems.srs(), DropRule.SOFT, spins, List.of());
    }

    static Arbitrary<TableCase> of(List<Integer> widths, int scenes) {
        Arbitrary<List<Sketch>> sketches =
                sketches().list().ofMinSize(1).ofMaxSize(scenes).withSizeDistribution(RandomDistribution.uniform());
        return combine(tables(), among(DropRule.class), spinRules(), among(widths), among(Tetromino.class), sketches)
                .as((table, drop, spins, width, type, all) -> new TableCase(
                        table,
                        drop,
                        spins.orElse(null),
                        all.stream().map(each -> each.on(width, type)).toList()));
    }

    private static Arbitrary<Sketch> sketches() {
        Arbitrary<Long> bits = Arbitraries.longs()
                .withDistribution(RandomDistribution.uniform())
                .withoutEdgeCases();
        Arbitrary<Long> sparse = combine(bits, bits).as((a, b) -> a & b);
        Arbitrary<List<Long>> rows = Arbitraries.oneOf(sparse, sparse, bits)
                .list()
                .ofMaxSize(30)
                .withSizeDistribution(RandomDistribution.uniform());
        Arbitrary<Long> shafts =
                combine(among(List.of(0L, 0L, 1L, 3L, 7L)), below(5)).as((shaft, x) -> shaft << x);
        Arbitrary<Integer> skies = Arbitraries.oneOf(Arbitraries.just(24), below(24));
        Arbitrary<Piece> starts = combine(
                        among(Orientation.class), below(62), Arbitraries.oneOf(below(10), below(10), below(36)))
                .as((orientation, x, y) -> Piece.ofBounds(Tetromino.T, orientation, x, y));
        return combine(rows, shafts, skies, starts).as(Sketch::new);
    }

    private static Arbitrary<Optional<SpinRule>> spinRules() {
        List<Criterion> all = List.of(Criterion.values());
        Arbitrary<SpinRule> declared = combine(
                        among(all).list().ofMaxSize(3),
                        among(all.subList(Criterion.CORNERS_MINI.ordinal(), all.size()))
                                .list()
                                .ofMaxSize(3),
                        among(List.of(false, true)))
                .as(SpinDeclaration::new)
                .map(Declared::new);
        return Arbitraries.frequencyOf(
                Tuple.of(4, Arbitraries.just(Optional.empty())),
                Tuple.of(4, among(SpinRules.all()).map(Optional::of)),
                Tuple.of(2, declared.map(Optional::of)),
                Tuple.of(1, Arbitraries.just(Optional.of(NOSY))));
    }

    private static Arbitrary<KickTable> tables() {
        List<KickTable> builtIn = RotationSystems.all().stream()
                .filter(KickTable.class::isInstance)
                .map(KickTable.class::cast)
                .toList();
        Arbitrary<List<List<Offset>>> lists =
                offsets(3).list().ofMaxSize(4).list().ofMinSize(1).ofMaxSize(11);
        return Arbitraries.frequencyOf(
                Tuple.of(4, among(builtIn)),
                Tuple.of(3, combine(among(builtIn), lists).as(TableCase::withKicks)),
                Tuple.of(1, KickTables.scrambled()));
    }

    /** These lists start with (0,0), as they must for a search to begin from the sky on most boards. */
    private static KickTable withKicks(KickTable frame, List<List<Offset>> lists) {
        KickTableBuilder builder = frame.toBuilder(frame + " with " + lists, YAxis.UP);
        int next = 0;
        for (Transition transition : Transition.all(frame.turns())) {
            List<Offset> kicks = new ArrayList<>(List.of(Offset.ZERO));
            kicks.addAll(lists.get(next++ % lists.size()));
            builder.kicks(transition, kicks).upgradeSpin(transition, next % kicks.size());
        }
        return builder.build();
    }

    private static Arbitrary<Offset> offsets(int reach) {
        return combine(below(2 * reach + 1), below(2 * reach + 1)).as((x, y) -> new Offset(x - reach, y - reach));
    }
}
