package io.github.minokick.moves;

import io.github.minokick.BadInputException;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.bitsearch.Footprints;
import io.github.minokick.internal.text.Text;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first search over keys, through nothing but the public API. It serves any system on any playfield, finds
 * the key paths, and is the reference that the bit-parallel searches are held equal to. An instance searches once.
 */
final class PlainSearch {
    /** Far more than any built-in system needs on a usual field, and still little memory. */
    private static final int MIN_STATE_LIMIT = 500_000;

    /** What a search is for. Keys that only repeat another key shorten paths, but reach nothing new. */
    enum Purpose {
        PLACEMENTS,
        PATHS
    }

    private record Position(Piece piece, RotationSystem system) {}

    private record Press(@Nullable Press previous, @Nullable Key key, Position position, Spin spin) {}

    private final Playfield field;
    private final DropRule dropRule;
    private final SpinRule spinRule;
    private final int stateLimit;
    private final Set<Position> seen = new HashSet<>();
    private final List<Press> queue = new ArrayList<>();
    private final Map<Piece, Piece> landings = new HashMap<>();

    /** For each canonical resting piece, the first press to arrive there with its best spin. */
    private final Map<Piece, Press> best = new HashMap<>();

    /** The resting positions, minis and full spins, as {@link Placements#ofRows} takes them. */
    private final long[][] rows;

    PlainSearch(Playfield field, DropRule dropRule, SpinRule spinRule) {
        this.field = field;
        this.dropRule = dropRule;
        this.spinRule = spinRule;
        this.rows = new long[3][4 * field.height()];
        this.stateLimit = Math.max(MIN_STATE_LIMIT, 8 * field.width() * field.height());
    }

    PlainSearch run(RotationSystem system, Piece start, Purpose purpose) {
        List<Key> keys = keysFor(purpose);
        if (field.fits(start)) {
            arrive(new Press(null, null, new Position(afterGravity(start), system), Spin.NONE));
        }
        for (int next = 0; next < queue.size(); next++) {
            for (Key key : keys) {
                press(queue.get(next), key);
            }
            if (queue.size() > stateLimit) {
                throw new BadInputException("system " + Text.quote(system.name()) + " reached over " + stateLimit
                        + " states from " + start + "; after() should return equal objects for equal states");
            }
        }
        return this;
    }

    /** The order of the keys breaks ties between equally short paths. */
    private List<Key> keysFor(Purpose purpose) {
        List<Key> keys = new ArrayList<>(List.of(Key.values()));
        if (purpose == Purpose.PLACEMENTS) {
            keys.removeAll(List.of(Key.LEFT_TO_WALL, Key.RIGHT_TO_WALL));
        }
        if (dropRule != DropRule.SOFT) {
            keys.remove(Key.DOWN);
        } else if (purpose == Purpose.PLACEMENTS) {
            keys.remove(Key.DROP);
        }
        return keys;
    }

    private void press(Press press, Key key) {
        Piece piece = press.position().piece();
        switch (key) {
            case LEFT -> moveTo(press, key, shifted(piece, -1));
            case RIGHT -> moveTo(press, key, shifted(piece, 1));
            case LEFT_TO_WALL -> moveTo(press, key, shiftedToWall(piece, -1));
            case RIGHT_TO_WALL -> moveTo(press, key, shiftedToWall(piece, 1));
            case CLOCKWISE -> turn(press, key, Turn.CLOCKWISE);
            case COUNTERCLOCKWISE -> turn(press, key, Turn.COUNTERCLOCKWISE);
            case HALF -> turn(press, key, Turn.HALF);
            case DROP -> moveTo(press, key, landing(piece));
            case DOWN -> moveTo(press, key, isResting(piece) ? piece : piece.move(0, -1));
        }
    }

    private Piece shifted(Piece piece, int dx) {
        Piece moved = piece.move(dx, 0);
        return field.fits(moved) ? afterGravity(moved) : piece;
    }

    private Piece shiftedToWall(Piece piece, int dx) {
        Piece current = piece;
        for (Piece next = shifted(piece, dx); !next.equals(current); next = shifted(next, dx)) {
            current = next;
        }
        return current;
    }

    private Piece afterGravity(Piece piece) {
        return dropRule == DropRule.INSTANT_GRAVITY ? landing(piece) : piece;
    }

    /** Remembers the whole way down, or a tall field would take time in the square of its height. */
    private Piece landing(Piece piece) {
        Piece lowest = piece;
        while (!landings.containsKey(lowest) && !isResting(lowest)) {
            lowest = lowest.move(0, -1);
        }
        Piece landed = landings.getOrDefault(lowest, lowest);
        for (Piece above = piece; !above.equals(lowest); above = above.move(0, -1)) {
            landings.put(above, landed);
        }
        return landed;
    }

    private boolean isResting(Piece piece) {
        return !field.fits(piece.move(0, -1));
    }

    private void moveTo(Press press, Key key, Piece piece) {
        Position from = press.position();
        if (!piece.equals(from.piece())) {
            RotationSystem system = piece.y() < from.piece().y() ? from.system().afterMove() : from.system();
            arrive(new Press(press, key, new Position(piece, system), Spin.NONE));
        }
    }

    private void turn(Press press, Key key, Turn turn) {
        RotationSystem system = press.position().system();
        if (!system.turns().contains(turn)) {
            return;
        }
        Piece start = press.position().piece();
        Rotation rotation = system.rotate(field, start, turn);
        Piece piece = rotation.piece();
        if (rotation.turned() && (piece.type() != start.type() || !field.fits(piece))) {
            throw new BadInputException("system " + Text.quote(system.name()) + " turned " + start + " " + turn.id()
                    + " to " + piece + "; a turn must keep the type and end where the piece fits");
        }
        Spin spin = rotation.turned() && isResting(piece) ? spinRule.judge(field, rotation) : Spin.NONE;
        arrive(new Press(press, key, new Position(afterGravity(piece), system.after(rotation)), spin));
    }

    private void arrive(Press press) {
        Piece piece = press.position().piece();
        boolean locked = dropRule == DropRule.HARD && press.key() == Key.DROP;
        boolean fresh = !locked && seen.add(press.position());
        if (fresh) {
            queue.add(press);
        }
        if ((fresh || locked || press.spin() != Spin.NONE) && isResting(piece)) {
            int row = 4 * piece.minY() + piece.orientation().ordinal();
            rows[0][row] |= 1L << piece.minX();
            rows[press.spin().ordinal()][row] |= 1L << piece.minX();
            best.merge(
                    Footprints.canonical(piece),
                    press,
                    (first, later) -> later.spin().compareTo(first.spin()) > 0 ? later : first);
        }
    }

    Placements placements(Piece start) {
        return Placements.ofRows(start.type(), field.height(), rows[0], rows[1], rows[2]);
    }

    @Nullable
    KeyPath pathTo(Piece target) {
        Press last = best.get(Footprints.canonical(target));
        if (last == null) {
            return null;
        }
        List<Key> keys = new ArrayList<>();
        for (Press press = last; press != null && press.key() != null; press = press.previous()) {
            keys.add(press.key());
        }
        Collections.reverse(keys);
        return new KeyPath(last.position().piece(), last.spin(), keys);
    }
}
