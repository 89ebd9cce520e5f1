package io.github.minokick.moves;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.bitsearch.TableSearches;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import io.github.minokick.testing.Boards;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Seeded tables, boards and starts, and generators that are made to take one search or another. */
final class Scenes {
    static final List<KickTable> TABLES = RotationSystems.all().stream()
            .filter(KickTable.class::isInstance)
            .map(KickTable.class::cast)
            .toList();

    private Scenes() {}

    static MoveGenerator plain(RotationSystem system, DropRule drop, SpinRule spins) {
        return new MoveGenerator(system, drop, spins, null);
    }

    static MoveGenerator inLoops(KickTable table, DropRule drop, SpinRule spins) {
        return new MoveGenerator(table, drop, spins, new TableMoves(table, drop, spins, new TableSearches(-1)));
    }

    static MoveGenerator compiled(KickTable table, SpinRule spins) {
        return new MoveGenerator(
                table, DropRule.SOFT, spins, new TableMoves(table, DropRule.SOFT, spins, new TableSearches(0)));
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static Tetromino type(Random random) {
        return pick(random, List.of(Tetromino.values()));
    }

    /** Lists need not start with (0,0), may lead up without end, and now and then reach over several words. */
    static KickTable scrambled(Random random) {
        KickTableBuilder builder = KickTable.builder("scrambled", YAxis.UP);
        Set<Turn> turns = random.nextBoolean()
                ? EnumSet.allOf(Turn.class)
                : RotationSystems.srs().turns();
        int reach = pick(random, List.of(1, 2, 2, 3, 3, 9));
        boolean orderly = random.nextInt(3) > 0;
        for (Transition transition : Transition.all(turns)) {
            List<Offset> kicks = new ArrayList<>(orderly || random.nextBoolean() ? List.of(Offset.ZERO) : List.of());
            for (int more = random.nextInt(5); more > 0 || kicks.isEmpty(); more--) {
                kicks.add(offset(random, reach));
            }
            builder.kicks(transition, kicks).upgradeSpin(transition, random.nextInt(kicks.size()));
            if (!orderly && random.nextBoolean()) {
                builder.baseShift(transition, offset(random, 1));
            }
        }
        return builder.build();
    }

    private static Offset offset(Random random, int reach) {
        return new Offset(random.nextInt(2 * reach + 1) - reach, random.nextInt(2 * reach + 1) - reach);
    }

    static int width(Random random) {
        return pick(random, List.of(10, 10, 10, 10, 4, 5, 7, 8, 12, 16, 21, 32, 33, 64));
    }

    static Board board(Random random, int width) {
        int height = random.nextInt(3) == 0 ? 4 + random.nextInt(27) : 40;
        int rows = random.nextInt(width > 16 ? 7 : 24);
        return Boards.scattered(random, width, height, rows, 0.1 + 0.5 * random.nextDouble());
    }

    /** Mostly just above the stack, where taking the sky for granted stops being sound. */
    static Piece start(Random random, RotationSystem system, Tetromino type, Board board) {
        if (random.nextInt(4) == 0) {
            return system.spawn(type, board);
        }
        int y = random.nextInt(4) == 0 ? random.nextInt(board.height()) : board.stackHeight() - 1 + random.nextInt(6);
        return Piece.ofBounds(type, pick(random, List.of(Orientation.values())), random.nextInt(board.width() - 2), y);
    }
}
