package io.github.minokick.polyomino;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Spawns;
import io.github.minokick.internal.text.OffsetText;
import io.github.minokick.internal.text.TableText;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * How one shape turns and spawns.
 *
 * @param lists one for each orientation and turn; an empty one makes its turn always blocked
 * @param spawn where it appears on the standard field
 * @param block its spawn column is rounded up to a multiple of this: 1, or more once it is scaled
 */
record ShapeTable(List<KickList> lists, PolyPiece spawn, int block) {
    private static final int TURNS = Turn.values().length;

    /** Returns the table of a shape that has no kicks yet, and spawns in the middle, just above the well. */
    static ShapeTable of(Polyomino shape) {
        List<KickList> lists = lists((from, turn) -> KickList.of(shape.cornerShift(from, turn), List.of()));
        return new ShapeTable(lists, centred(shape, Orientation.NORTH, Spawns.VISIBLE_ROWS), 1);
    }

    /** Returns a tetromino's turns exactly as a table has them, which need not be about a pivot. */
    static ShapeTable of(KickTable table, Tetromino type) {
        ShapeTable lacking = of(Polyomino.of(type));
        List<KickList> lists = lists((from, turn) -> table.turns().contains(turn)
                ? read(table, new Transition(type, from, turn))
                : lacking.list(from, turn));
        return new ShapeTable(lists, PolyPiece.of(table.spawn(type, Board.empty())), 1);
    }

    private static KickList read(KickTable table, Transition transition) {
        KickList list = KickList.of(table.baseShift(transition), table.kicks(transition));
        for (int test = 0; test < list.kicks().size(); test++) {
            list = table.upgradesSpin(transition, test) ? list.withUpgrade(test) : list;
        }
        Piece start = Piece.ofBounds(transition.type(), transition.from(), 0, 0);
        Piece unkicked = list.position(start, transition.to(), Offset.ZERO);
        return list.withBaseShift(new Offset(unkicked.minX(), unkicked.minY()));
    }

    private static List<KickList> lists(BiFunction<Orientation, Turn, KickList> listOf) {
        List<KickList> lists = new ArrayList<>();
        for (Orientation from : Orientation.values()) {
            for (Turn turn : Turn.values()) {
                lists.add(listOf.apply(from, turn));
            }
        }
        return lists;
    }

    private static int slot(Orientation from, Turn turn) {
        return from.ordinal() * TURNS + turn.ordinal();
    }

    private static PolyPiece centred(Polyomino shape, Orientation orientation, int minY) {
        int spare = Limits.STANDARD_WIDTH - shape.facing(orientation).width();
        return PolyPiece.ofBounds(shape, orientation, Math.floorDiv(spare, 2), minY);
    }

    Polyomino shape() {
        return spawn.shape();
    }

    KickList list(Orientation from, Turn turn) {
        return lists.get(slot(from, turn));
    }

    /** Returns this table with a list for some transitions, y upward. */
    ShapeTable withKicks(String transitions, List<Offset> kicks) {
        List<KickList> changed = new ArrayList<>(lists);
        for (int slot : TableText.transitions(transitions, ShapeTable::slot)) {
            changed.set(slot, lists.get(slot).withKicks(kicks));
        }
        return new ShapeTable(changed, spawn, block);
    }

    ShapeTable withKicks(String transitions, String offsets) {
        return withKicks(transitions, OffsetText.read(transitions, offsets));
    }

    /** Returns this table with a tetromino's kicks for some turns, which are then about the shape's own pivot. */
    ShapeTable withKicksOf(KickTable table, Tetromino type, Set<Turn> turns) {
        ShapeTable model = of(table, type);
        List<KickList> changed = lists((from, turn) -> turns.contains(turn)
                ? KickList.of(
                        shape().cornerShift(from, turn), model.list(from, turn).kicks())
                : list(from, turn));
        return new ShapeTable(changed, spawn, block);
    }

    ShapeTable raised(int rows) {
        return new ShapeTable(lists, spawn.move(0, rows), block);
    }

    /** Returns the table of the shape's mirror image, which turns about its pivot and spawns at the same position. */
    ShapeTable mirror(String name) {
        Polyomino image = shape().mirror(name);
        List<KickList> mirrored = lists((from, turn) -> list(from.mirror(), turn.opposite())
                .map(kick -> new Offset(-kick.dx(), kick.dy()))
                .withBaseShift(image.cornerShift(from, turn)));
        return new ShapeTable(
                mirrored, PolyPiece.ofBounds(image, spawn.orientation().mirror(), spawn.minX(), spawn.minY()), block);
    }

    /** The big piece spawns in the middle, and as many blocks from the top of the well as the small one is rows. */
    ShapeTable scale(int factor) {
        Polyomino big = shape().scale(factor);
        List<KickList> scaled =
                lists((from, turn) -> list(from, turn).map(move -> new Offset(move.dx() * factor, move.dy() * factor)));
        int minY = Spawns.VISIBLE_ROWS + (spawn.minY() - Spawns.VISIBLE_ROWS) * factor;
        return new ShapeTable(scaled, centred(big, spawn.orientation(), minY), block * factor);
    }

    PolyRotation rotate(Playfield field, PolyPiece piece, Turn turn) {
        KickList list = list(piece.orientation(), turn);
        Orientation to = piece.orientation().turn(turn);
        ShapeBox turned = shape().facing(to);
        for (int test = 0; test < list.kicks().size(); test++) {
            Offset move = list.move(test);
            int minX = piece.minX() + move.dx();
            int minY = piece.minY() + move.dy();
            if (turned.fits(field, minX, minY)) {
                PolyPiece end = PolyPiece.ofBounds(shape(), to, minX, minY);
                return new PolyRotation(
                        piece,
                        end,
                        test,
                        list.kicks().get(test),
                        list.upgrading().contains(test));
            }
        }
        return PolyRotation.blocked(piece);
    }

    PolyPiece spawnOn(Playfield field) {
        ShapeBox box = shape().facing(spawn.orientation());
        int column = Spawns.column(field, spawn.minX(), box.width());
        // A big piece shifts by whole blocks, so it has to start on one to reach the left wall.
        int blocks = Math.min((field.width() - box.width()) / block, (column + block - 1) / block);
        int maxY = spawn.minY() + box.height() - 1;
        int minY = spawn.minY() + Spawns.rise(field, maxY, highestYInATurn(maxY));
        return PolyPiece.ofBounds(shape(), spawn.orientation(), Math.max(0, blocks) * block, Math.max(0, minY));
    }

    /** Returns the highest y that a new piece covers, before or after any one turn in open space. */
    private int highestYInATurn(int spawnMaxY) {
        int highest = spawnMaxY;
        for (Turn turn : Turn.values()) {
            KickList list = list(spawn.orientation(), turn);
            if (!list.kicks().isEmpty()) {
                int height = shape().facing(spawn.orientation().turn(turn)).height();
                highest = Math.max(highest, spawn.minY() + list.move(0).dy() + height - 1);
            }
        }
        return highest;
    }
}
