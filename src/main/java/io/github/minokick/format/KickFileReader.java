package io.github.minokick.format;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one kick file. {@code java.util.Properties} would lose the line numbers that errors need. */
final class KickFileReader {
    static final int MAX_TEXT = 1_000_000;

    private static final int MISSING_TO_NAME = 8;
    private static final String KEY = "[IOTLJSZ]\\.(?:N[ESW]|E[NSW]|S[NEW]|W[NES])";
    private static final Pattern ENTRY =
            Pattern.compile("(" + KEY + ")(?:[=:]|(?=[(&\"])|\\z)(.*)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern REFERENCE = Pattern.compile("&(" + KEY + ")", Pattern.CASE_INSENSITIVE);
    private static final Pattern TEST = Pattern.compile("\\((@?)([^(),]*+),([^(),]*+)\\)[,;]?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([tnrf])|(.))");

    /** A key as it was spelt, and its value without white space. */
    private record Entry(int line, String key, String value) {
        String where() {
            return "line " + line + ", key " + key + ": ";
        }
    }

    private final Map<Transition, Entry> entries = new LinkedHashMap<>();

    private KickFileReader() {}

    static KickTable read(String name, String text) {
        if (text.length() > MAX_TEXT) {
            throw new BadInputException("kick file has " + text.length() + " characters; use at most " + MAX_TEXT);
        }
        KickFileReader reader = new KickFileReader();
        reader.readLines(text);
        KickTableBuilder builder = KickTable.builder(name, YAxis.UP);
        for (Transition transition : reader.entries.keySet()) {
            fill(builder, transition, reader.resolve(transition));
        }
        reader.checkComplete();
        return builder.build();
    }

    private void readLines(String text) {
        StringBuilder joined = new StringBuilder();
        int first = 0;
        int number = 0;
        // The added blank line ends an entry whose last line asks to be continued.
        for (String raw : (text + "\n\n").split("\r\n|\r|\n", -1)) {
            number++;
            String line = Text.strip(raw);
            if (joined.length() == 0 && (line.isEmpty() || line.startsWith("#") || line.startsWith("!"))) {
                continue;
            }
            first = joined.length() == 0 ? number : first;
            boolean continued = line.endsWith("\\");
            joined.append(line, 0, line.length() - (continued ? 1 : 0));
            if (!continued) {
                add(first, joined.toString());
                joined.setLength(0);
            }
        }
    }

    private void add(int line, String text) {
        Matcher parts = ENTRY.matcher(TextFile.withoutSpace(unescape(text)));
        if (!parts.matches()) {
            throw new BadInputException("line " + line + ": unknown key " + Text.quote(text.split("[=:(&]", 2)[0])
                    + "; write a piece letter, a dot and two different ones of N, E, S and W, as in L.NE=(0,0)(-1,0)");
        }
        Entry entry = new Entry(line, parts.group(1), TextFile.unquoted(withoutRemark(parts.group(2))));
        Entry earlier = entries.put(Transition.parse(entry.key()), entry);
        if (earlier != null && !earlier.key().equals(entry.key())) {
            throw new BadInputException(entry.where() + "line " + earlier.line() + " has the same key as "
                    + earlier.key() + "; remove one of them");
        }
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            if (escape.group(1) != null) {
                return Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16)));
            }
            return escape.group(2) != null ? " " : "$3";
        });
    }

    /** solution-finder would read a bracket in a remark as a test, so such a remark stays, to be refused. */
    private static String withoutRemark(String value) {
        int hash = value.indexOf('#');
        return hash < 0 || value.indexOf('(', hash) >= 0 ? value : value.substring(0, hash);
    }

    /** Follows references to the entry that holds the list. */
    private Entry resolve(Transition transition) {
        Map<Transition, Entry> unvisited = new HashMap<>(entries);
        Entry entry = requireNonNull(unvisited.remove(transition));
        StringBuilder path = new StringBuilder(transition.toString());
        while (entry.value().startsWith("&")) {
            Matcher reference = REFERENCE.matcher(entry.value());
            if (!reference.matches()) {
                throw new BadInputException(entry.where() + "the reference is " + Text.quote(entry.value())
                        + "; write & and one key, as in &L.NE");
            }
            Transition target = Transition.parse(reference.group(1));
            path.append(" -> ").append(target);
            Entry next = unvisited.remove(target);
            if (next == null) {
                throw new BadInputException(entry.where()
                        + (entries.containsKey(target)
                                ? "the references form a cycle, " + path + "; give one of them a list of tests"
                                : "it refers to " + target + ", which is missing; add that key"));
            }
            entry = next;
        }
        return entry;
    }

    private static void fill(KickTableBuilder builder, Transition transition, Entry entry) {
        List<Offset> moves = new ArrayList<>();
        List<Integer> marked = new ArrayList<>();
        String value = entry.value();
        Matcher test = TEST.matcher(value);
        int at = 0;
        do {
            String what = entry.where() + "test " + moves.size();
            if (moves.size() == Limits.MAX_TESTS) {
                throw new BadInputException(what + " is one too many; use at most " + Limits.MAX_TESTS + " tests");
            }
            if (!test.region(at, value.length()).lookingAt()) {
                throw new BadInputException(
                        what + " is " + (value.isEmpty() ? "missing" : Text.quote(value.substring(at)))
                                + (value.startsWith("#", at)
                                        ? "; put a comment with brackets on a line of its own"
                                        : "; write (dx,dy), or (@dx,dy) for one that upgrades a T-spin"));
            }
            if (!test.group(1).isEmpty()) {
                marked.add(moves.size());
            }
            moves.add(new Offset(distance(what + " dx", test.group(2)), distance(what + " dy", test.group(3))));
            at = test.end();
        } while (at < value.length());
        builder.kicks(transition, kicksOf(entry.where(), moves)).baseShift(transition, moves.get(0));
        marked.forEach(number -> builder.upgradeSpin(transition, number));
    }

    private static int distance(String what, String text) {
        return Text.integer(what, text, -2 * Limits.MAX_OFFSET, 2 * Limits.MAX_OFFSET);
    }

    /** Returns whole movements as kicks from the first, having checked the limits. */
    static List<Offset> kicksOf(String where, List<Offset> moves) {
        Offset baseShift = Limits.checkOffset(where + "test 0", moves.get(0));
        List<Offset> kicks = new ArrayList<>();
        for (Offset move : moves) {
            kicks.add(Limits.checkOffset(where + "measured from test 0, test " + kicks.size(), move.minus(baseShift)));
        }
        return kicks;
    }

    private void checkComplete() {
        String halfTurn = "";
        for (Map.Entry<Transition, Entry> entry : entries.entrySet()) {
            if (halfTurn.isEmpty() && entry.getKey().turn() == Turn.HALF) {
                halfTurn = entry.getKey() + " on line " + entry.getValue().line();
            }
        }
        List<Transition> missing = new ArrayList<>(Transition.all(halfTurn.isEmpty() ? Turns.QUARTER : Turns.ALL));
        missing.removeAll(entries.keySet());
        if (missing.isEmpty()) {
            return;
        }
        List<String> named = missing.stream()
                .limit(MISSING_TO_NAME)
                .map(Transition::toString)
                .toList();
        boolean onlyHalfTurns = missing.stream().allMatch(transition -> transition.turn() == Turn.HALF);
        throw new BadInputException("no line has the key " + String.join(", ", named)
                + (named.size() < missing.size() ? " or " + (missing.size() - named.size()) + " more" : "")
                + (onlyHalfTurns
                        ? "; a file with a half turn (" + halfTurn + ") needs all 28 of them"
                        : "; give all 56 quarter turns a line, such as " + named.get(0) + "=(0,0)"));
    }
}
