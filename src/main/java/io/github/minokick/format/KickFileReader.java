package io.github.minokick.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.format.KickFileLines.Entry;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a table of the entries of one kick file. */
final class KickFileReader {
    static final int MAX_TEXT = 1_000_000;

    private static final int MISSING_TO_NAME = 8;
    private static final Pattern REFERENCE =
            Pattern.compile("(&?)(" + KickFileLines.KEY + ")", Pattern.CASE_INSENSITIVE);
    private static final Pattern TEST = Pattern.compile("\\((@?)([^(),]*+),([^(),]*+)\\)[,;]?");
    private static final Set<String> EMPTY_LISTS = Set.of("", "()", "[]", "{}");

    private final KickFileLines lines;
    private final KickTableBuilder builder;

    private KickFileReader(String name, String text) {
        lines = new KickFileLines(text);
        builder = KickTable.builder(name, YAxis.UP);
    }

    static KickTable read(String name, String text) {
        if (text.length() > MAX_TEXT) {
            throw new BadInputException("kick file has " + text.length() + " characters; use at most " + MAX_TEXT);
        }
        return new KickFileReader(name, text).table();
    }

    private KickTable table() {
        lines.lists.keySet().forEach(this::addList);
        lines.spawns.forEach(this::addSpawn);
        checkComplete();
        return builder.build();
    }

    private void addList(Transition transition) {
        Entry entry = resolve(transition);
        KickList moves = moves(entry);
        Entry shift = lines.shifts.get(transition);
        KickList list = moves.measuredFrom(
                shift == null ? Limits.checkOffset(entry.where() + "test 0", moves.move(0)) : baseShift(shift));
        String origin = shift == null ? "test 0" : "the base shift on line " + shift.line();
        for (int test = 0; test < list.kicks().size(); test++) {
            Limits.checkOffset(
                    entry.where() + "measured from " + origin + ", test " + test,
                    list.kicks().get(test));
        }
        builder.kicks(transition, list.kicks()).baseShift(transition, list.baseShift());
        list.upgrading().forEach(test -> builder.upgradeSpin(transition, test));
    }

    private static Offset baseShift(Entry entry) {
        Matcher pair = TEST.matcher(entry.value());
        if (!pair.matches() || !pair.group(1).isEmpty()) {
            throw new BadInputException(
                    entry.where() + "the base shift is " + Text.quote(entry.value()) + "; write (dx,dy)");
        }
        return offset(entry.where() + "the base shift", pair, Limits.MAX_OFFSET);
    }

    private void addSpawn(Tetromino type, Entry entry) {
        try {
            builder.spawn(Piece.parse(type + ":" + entry.value()));
        } catch (BadInputException e) {
            throw new BadInputException(entry.where() + e.getMessage());
        }
    }

    /** Follows references to the entry that holds the list. */
    private Entry resolve(Transition transition) {
        Map<Transition, Entry> unvisited = new HashMap<>(lines.lists);
        Entry entry = requireNonNull(unvisited.remove(transition));
        StringBuilder path = new StringBuilder(transition.toString());
        while (entry.value().startsWith("&")) {
            Matcher reference = REFERENCE.matcher(entry.value());
            if (!reference.matches()) {
                throw new BadInputException(entry.where() + "the reference is " + Text.quote(entry.value())
                        + "; write & and one key, as in &L.NE");
            }
            Transition target = Transition.parse(reference.group(2));
            path.append(" -> ").append(target);
            Entry next = unvisited.remove(target);
            if (next == null) {
                throw new BadInputException(entry.where()
                        + (lines.lists.containsKey(target)
                                ? "the references form a cycle, " + path + "; give one of them a list of tests"
                                : "it refers to " + target + ", which is missing; add that key"));
            }
            entry = next;
        }
        return entry;
    }

    /** Returns the tests as they are written: whole movements of the centre. */
    private static KickList moves(Entry entry) {
        String value = entry.value();
        if (EMPTY_LISTS.contains(value)) {
            throw new BadInputException(entry.where() + "test 0 is missing; a turn that never kicks still lists its one"
                    + " test, as in " + unkicked(Transition.parse(entry.key())));
        }
        if (REFERENCE.matcher(value).matches()) {
            throw new BadInputException(
                    entry.where() + "the list is " + Text.quote(value) + "; to use that key's list, write &" + value);
        }
        List<Offset> moves = new ArrayList<>();
        Set<Integer> marked = new HashSet<>();
        Matcher test = TEST.matcher(value);
        int at = 0;
        do {
            String what = entry.where() + "test " + moves.size();
            if (moves.size() == Limits.MAX_TESTS) {
                throw new BadInputException(what + " is one too many; use at most " + Limits.MAX_TESTS + " tests");
            }
            if (!test.region(at, value.length()).lookingAt()) {
                throw new BadInputException(what + " is " + Text.quote(value.substring(at))
                        + (value.startsWith("#", at)
                                ? "; put a comment with brackets on a line of its own"
                                : "; write (dx,dy), or (@dx,dy) for one that upgrades a T-spin"));
            }
            if (!test.group(1).isEmpty()) {
                marked.add(moves.size());
            }
            moves.add(offset(what, test, 2 * Limits.MAX_OFFSET));
            at = test.end();
        } while (at < value.length());
        return new KickList(Offset.ZERO, moves, marked);
    }

    private static Offset offset(String what, Matcher test, int reach) {
        return new Offset(
                Text.integer(what + " dx", test.group(2), -reach, reach),
                Text.integer(what + " dy", test.group(3), -reach, reach));
    }

    private void checkComplete() {
        String halfTurn = "";
        for (Map.Entry<Transition, Entry> entry : lines.lists.entrySet()) {
            if (halfTurn.isEmpty() && entry.getKey().turn() == Turn.HALF) {
                halfTurn = entry.getKey() + " on line " + entry.getValue().line();
            }
        }
        List<Transition> missing = new ArrayList<>(Transition.all(halfTurn.isEmpty() ? Turns.QUARTER : Turns.ALL));
        missing.removeAll(lines.lists.keySet());
        if (missing.isEmpty()) {
            return;
        }
        List<String> named = missing.stream()
                .limit(MISSING_TO_NAME)
                .map(Transition::toString)
                .collect(toList());
        boolean onlyHalfTurns = missing.stream().allMatch(transition -> transition.turn() == Turn.HALF);
        throw new BadInputException("no line has the key " + String.join(", ", named)
                + (named.size() < missing.size() ? " or " + (missing.size() - named.size()) + " more" : "")
                + (onlyHalfTurns
                        ? "; a file with a half turn (" + halfTurn + ") needs all 28 of them"
                        : "; give all 56 quarter turns a line, such as " + unkicked(missing.get(0))));
    }

    /** Returns the line for a turn in the SRS box. For I and O that is not (0,0). */
    private static String unkicked(Transition transition) {
        return transition + "=" + RotationSystems.noKicks180().baseShift(transition);
    }
}
