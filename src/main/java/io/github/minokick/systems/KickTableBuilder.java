package io.github.minokick.systems;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Spawns;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.text.OffsetText;
import io.github.minokick.internal.text.TableText;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Fills a {@link KickTable} from tables as they are published.
 *
 * <p><b>Types</b> are letters, such as {@code "JLSTZ"}. <b>Transitions</b> are pairs of orientations, such as
 * {@code "NE SE"}, {@code "0->R"}, {@code "0>>1"} or {@code "spawn->right"}, or the words {@code cw}, {@code ccw} and
 * {@code 180} for all four of a kind. <b>Offsets</b> are bracketed pairs along the builder's {@link YAxis}, such as
 * {@code "(0,0) (-1,+2)"}. They may be pasted from source code: {@code {x: -1, y: 2}}, {@code new Point(-1, 2)},
 * {@code Vector2(-1, 2)} and {@code '-1+2'} are all read, and comments and a final semicolon are passed over.
 * A call of an unknown name, such as {@code inv(1,0)}, and a table of several rows are refused.
 *
 * <p>A list has 1 to 256 tests, and an offset is at most 64 cells on each axis. Every method throws
 * {@link BadInputException} for text that it cannot read or a value past those limits, and then leaves the builder
 * as it was. A later call replaces what an earlier one said. Unless told otherwise, pieces turn in their SRS boxes,
 * O has no kicks and pieces spawn north at (4,20). A builder is for one thread.
 */
public final class KickTableBuilder {
    private static final int MISSING_TO_NAME = 12;
    private static final int ORIENTATIONS = 4;

    private final String name;
    private final YAxis yAxis;

    /** Has every transition. One that has not been given kicks yet has an empty list. */
    private final Map<Transition, KickList> lists = new HashMap<>();

    private final List<Piece> spawns = Spawns.guideline();

    KickTableBuilder(String name, YAxis yAxis) {
        if (Text.strip(name).isEmpty()) {
            throw new BadInputException("a table's name is blank; give one, such as my-srs");
        }
        this.name = name;
        this.yAxis = requireNonNull(yAxis, "yAxis");
        for (Transition transition : Transition.all(Turns.ALL)) {
            lists.put(transition, KickList.of(transition.shiftInBox(), List.of()));
        }
    }

    KickTableBuilder load(Map<Transition, KickList> tableLists, List<Piece> standardSpawns) {
        lists.putAll(tableLists);
        return spawn(standardSpawns.toArray(new Piece[0]));
    }

    /**
     * Sets kicks from text: {@code kicks("JLSTZ", "0->R", "(0,0) (-1,0) (-1,1) (0,-2) (-1,-2)")}. The list is every
     * test in order, so write the leading (0,0): nothing is tried that is not listed. The old list's upgrade marks go
     * with it.
     */
    public KickTableBuilder kicks(String types, String transitions, String offsets) {
        List<Transition> chosen = transitions(types, transitions);
        return put(chosen, OffsetText.read("kicks of " + chosen.get(0), offsets));
    }

    /** Sets kicks from an array of {@code {dx, dy}} pairs, as games keep them in source code. */
    public KickTableBuilder kicks(String types, String transitions, int[][] offsets) {
        List<Transition> chosen = transitions(types, transitions);
        return put(chosen, OffsetText.read(chosen.get(0).toString(), offsets));
    }

    /** Sets the kicks of one transition. */
    public KickTableBuilder kicks(Transition transition, List<Offset> offsets) {
        return put(List.of(transition), offsets);
    }

    private KickTableBuilder put(List<Transition> transitions, List<Offset> offsets) {
        List<Offset> list = upward(transitions.get(0).toString(), offsets);
        transitions.forEach(transition -> setKicks(transition, list));
        return this;
    }

    /**
     * Sets the quarter turns from the other published form of SRS, a row of offsets for each orientation. Test n
     * moves the centre by the old orientation's n-th offset less the new one's. The first column sets the
     * {@linkplain #frame frame}.
     */
    public KickTableBuilder offsets(String types, String north, String east, String south, String west) {
        String what = "offsets of " + Text.quote(types);
        List<Transition> transitions = transitions(types, "cw ccw");
        List<List<Offset>> rows = new ArrayList<>();
        List<Offset> points = new ArrayList<>();
        for (String text : List.of(north, east, south, west)) {
            List<Offset> row = upward(what, OffsetText.read(what, text));
            if (!rows.isEmpty() && row.size() != rows.get(0).size()) {
                throw new BadInputException(
                        what + ": row " + (rows.size() + 1) + " has " + Text.count(row.size(), "offset") + "; give it "
                                + rows.get(0).size() + ", like the first");
            }
            rows.add(row);
            points.add(row.get(0).negate());
        }
        Map<Transition, Offset> shifts = shiftsOf(types, points);
        Map<Transition, List<Offset>> kicks = new HashMap<>();
        for (Transition transition : transitions) {
            List<Offset> from = rows.get(transition.from().ordinal());
            List<Offset> to = rows.get(transition.to().ordinal());
            List<Offset> list = new ArrayList<>();
            for (int test = 0; test < from.size(); test++) {
                Offset kick =
                        from.get(test).minus(to.get(test)).minus(from.get(0).minus(to.get(0)));
                list.add(Limits.checkOffset("test " + test + " of " + transition + ":", kick));
            }
            kicks.put(transition, list);
        }
        shifts.forEach(this::setBaseShift);
        kicks.forEach(this::setKicks);
        return this;
    }

    /**
     * Says where pieces sit in their box, for a system that differs from SRS there. The four points are the centre
     * cell's place when facing north, east, south and west, and a turn's base shift is the new point less the old.
     * Under SRS the I has {@code "(0,0) (1,0) (1,-1) (0,-1)"}.
     */
    public KickTableBuilder frame(String types, String points) {
        String what = "frame of " + Text.quote(types);
        List<Offset> list = upward(what, OffsetText.read(what, points));
        if (list.size() != ORIENTATIONS) {
            throw new BadInputException(
                    what + " has " + Text.count(list.size(), "point") + "; give 4: north, east, south and west");
        }
        shiftsOf(types, list).forEach(this::setBaseShift);
        return this;
    }

    private static Map<Transition, Offset> shiftsOf(String types, List<Offset> points) {
        Map<Transition, Offset> shifts = new HashMap<>();
        for (Transition transition : transitions(types, "cw ccw 180")) {
            Offset from = points.get(transition.from().ordinal());
            Offset shift = points.get(transition.to().ordinal()).minus(from);
            shifts.put(transition, Limits.checkOffset("base shift of " + transition + ":", shift));
        }
        return shifts;
    }

    /** Sets how the centre moves in one transition's unkicked turn. */
    public KickTableBuilder baseShift(Transition transition, Offset shift) {
        setBaseShift(transition, upward(Limits.checkOffset("base shift of " + transition + ":", shift)));
        return this;
    }

    /** Marks a test, counted from 0, as one that upgrades a T-spin: SRS has {@code upgradeSpin("T", "cw ccw", 4)}. */
    public KickTableBuilder upgradeSpin(String types, String transitions, int test) {
        return mark(transitions(types, transitions), test);
    }

    /** Marks a test of one transition as one that upgrades a T-spin. Set its kicks first. */
    public KickTableBuilder upgradeSpin(Transition transition, int test) {
        return mark(List.of(transition), test);
    }

    private KickTableBuilder mark(List<Transition> transitions, int test) {
        for (Transition transition : transitions) {
            int size = list(transition).kicks().size();
            if (test < 0 || test >= size) {
                throw new BadInputException(transition + " has " + Text.count(size, "test") + ", so no test " + test
                        + " to upgrade a spin; set its kicks first, and count from 0");
            }
        }
        transitions.forEach(transition -> lists.put(transition, list(transition).withUpgrade(test)));
        return this;
    }

    /**
     * Sets where each given piece's type spawns on a 10x40 field, which it must lie inside. Pieces are y-up, whatever
     * the builder's axis.
     */
    public KickTableBuilder spawn(Piece... pieces) {
        for (Piece piece : pieces) {
            if (!Board.empty().fits(piece)) {
                throw new BadInputException("spawn " + piece
                        + " is outside the 10x40 field; give one inside it, such as " + Spawns.guideline(piece.type()));
            }
        }
        for (Piece piece : pieces) {
            spawns.set(piece.type().ordinal(), piece);
        }
        return this;
    }

    /**
     * Returns the table. It has half turns if any half turn was given kicks.
     *
     * @throws BadInputException naming what is missing, if any type but O lacks a list for one of the table's turns
     */
    public KickTable build() {
        boolean halfTurns = Transition.all(Set.of(Turn.HALF)).stream().anyMatch(this::hasKicks);
        Set<Turn> turns = halfTurns ? Turns.ALL : Turns.QUARTER;
        Map<Transition, KickList> complete = new HashMap<>();
        List<String> missing = new ArrayList<>();
        for (Transition transition : Transition.all(turns)) {
            KickList list = list(transition);
            if (hasKicks(transition)) {
                complete.put(transition, list);
            } else if (transition.type() == Tetromino.O) {
                complete.put(transition, list.withKicks(List.of(Offset.ZERO)));
            } else {
                missing.add(transition.toString());
            }
        }
        if (!missing.isEmpty()) {
            int named = Math.min(missing.size(), MISSING_TO_NAME);
            throw new BadInputException("table " + Text.quote(name) + " has no kicks for "
                    + String.join(", ", missing.subList(0, named))
                    + (named < missing.size() ? " and " + (missing.size() - named) + " more" : "")
                    + "; give each a list, which is (0,0) for a turn that never kicks");
        }
        return new KickTable(name, turns, complete, spawns);
    }

    private KickList list(Transition transition) {
        return requireNonNull(lists.get(transition), "transition");
    }

    private boolean hasKicks(Transition transition) {
        return !list(transition).kicks().isEmpty();
    }

    private void setKicks(Transition transition, List<Offset> kicks) {
        lists.put(transition, list(transition).withKicks(kicks));
    }

    private void setBaseShift(Transition transition, Offset shift) {
        lists.put(transition, list(transition).withBaseShift(shift));
    }

    private static List<Transition> transitions(String types, String text) {
        List<Transition> transitions = new ArrayList<>();
        for (Tetromino type : TableText.types(types)) {
            transitions.addAll(TableText.transitions(text, (from, turn) -> new Transition(type, from, turn)));
        }
        return transitions;
    }

    private List<Offset> upward(String what, List<Offset> offsets) {
        List<Offset> list = new ArrayList<>(Limits.checkKicks(what, offsets));
        list.replaceAll(this::upward);
        return list;
    }

    private Offset upward(Offset offset) {
        return yAxis == YAxis.UP ? offset : new Offset(offset.dx(), -offset.dy());
    }
}
