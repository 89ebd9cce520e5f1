package io.github.minokick.testing;

import static net.jqwik.api.Combinators.combine;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;

/** Generates tables unlike any published one. A failing table shrinks to one short list that every transition shares. */
public final class KickTables {
    private static final List<Integer> REACHES = List.of(1, 2, 3, 5, 9, 64);

    private KickTables() {}

    /** Tables with any base shifts, lists, marks and spawns, with and without half turns. */
    public static Arbitrary<KickTable> scrambled() {
        Arbitrary<List<Offset>> lists = Arbitraries.oneOf(lists(5), lists(6), lists(11), lists(30), lists(256));
        Arbitrary<List<KickList>> rows = combine(offsets(), lists.withoutEdgeCases(), Choices.below(8))
                .as((shift, kicks, marked) -> KickList.of(shift, kicks).withUpgrade(marked % kicks.size()))
                .list()
                .ofMinSize(1)
                .ofMaxSize(11);
        Arbitrary<Piece> spawns = combine(
                        Choices.among(Tetromino.class),
                        Choices.among(Orientation.class),
                        Choices.below(7),
                        Choices.below(37))
                .as(Piece::ofBounds);
        Arbitrary<KickTable> starts = Choices.among(List.of(RotationSystems.noKicks(), RotationSystems.noKicks180()));
        return combine(
                        starts,
                        Choices.among(REACHES),
                        Choices.among(REACHES),
                        rows,
                        spawns.list().ofMaxSize(7))
                .as(KickTables::build);
    }

    private static Arbitrary<Offset> offsets() {
        Arbitrary<Integer> distances = Choices.below(129).map(n -> n % 2 == 0 ? n / 2 : -(n + 1) / 2);
        return combine(distances, distances).as(Offset::new);
    }

    private static Arbitrary<List<Offset>> lists(int longest) {
        return offsets().list().ofMinSize(1).ofMaxSize(longest).withSizeDistribution(RandomDistribution.uniform());
    }

    /** The transitions take the rows in turn. A row reaches as far as any may, and is scaled down to the reach. */
    private static KickTable build(KickTable start, int reachX, int reachY, List<KickList> rows, List<Piece> spawns) {
        KickTableBuilder builder = start.toBuilder("scrambled", YAxis.UP).spawn(spawns.toArray(Piece[]::new));
        List<Transition> transitions = Transition.all(start.turns());
        for (int i = 0; i < transitions.size(); i++) {
            KickList row = rows.get(i % rows.size());
            List<Offset> kicks = row.kicks().stream()
                    .map(kick -> within(reachX, reachY, kick))
                    .toList();
            builder.kicks(transitions.get(i), kicks)
                    .baseShift(transitions.get(i), within(reachX / 2, reachY / 2, row.baseShift()));
            for (int test : row.upgrading()) {
                builder.upgradeSpin(transitions.get(i), test);
            }
        }
        return builder.build();
    }

    private static Offset within(int reachX, int reachY, Offset offset) {
        return new Offset(offset.dx() % (reachX + 1), offset.dy() % (reachY + 1));
    }
}
