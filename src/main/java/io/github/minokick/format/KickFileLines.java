package io.github.minokick.format;

import io.github.minokick.BadInputException;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a kick file into its entries. {@code java.util.Properties} would lose the line numbers that errors need. */
final class KickFileLines {
    static final String KEY = "[IOTLJSZ]\\.(?:N[ESW]|E[NSW]|S[NEW]|W[NES])";

    /** What solution-finder's format cannot say is kept in comments that start with these. */
    static final String SPAWN = "#minokick.spawn.";

    static final String SHIFT = "#minokick.shift.";

    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.DOTALL;
    private static final Pattern LIST_LINE = Pattern.compile("(" + KEY + ")(?:[=:]|(?=[(&\"])|\\z)(.*)", FLAGS);
    private static final Pattern SPAWN_LINE =
            Pattern.compile("(" + Pattern.quote(SPAWN) + "([IOTLJSZ]))[=:]?(.*)", FLAGS);
    private static final Pattern SHIFT_LINE =
            Pattern.compile("(" + Pattern.quote(SHIFT) + "(" + KEY + "))[=:]?(.*)", FLAGS);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([tnrf])|(.))");

    /** Undecodable bytes where no sign can stand: after one, or before what is no number. Others stay, to be refused. */
    private static final Pattern PADDING =
            Pattern.compile("(?<![ \t\uFFFD])[ \t\uFFFD]++(?=[-+A-Za-z(),;@&=:.#!\"\r\n]|\\z)|(?<=[+-])[ \t\uFFFD]++");

    /** A key as it was spelt, and its value without white space, quotes or remark. */
    record Entry(int line, String key, String value) {
        Entry {
            value = Text.unquoted(withoutRemark(value));
        }

        String where() {
            return "line " + line + ", key " + key + ": ";
        }
    }

    /** A line with those that continue it. A blank line counts as a comment. */
    private record Line(int number, String text, boolean comment) {}

    final Map<Transition, Entry> lists = new LinkedHashMap<>();
    final Map<Transition, Entry> shifts = new HashMap<>();
    final Map<Tetromino, Entry> spawns = new EnumMap<>(Tetromino.class);

    KickFileLines(String text) {
        List<Line> lines = logicalLines(PADDING.matcher(text).replaceAll(" "));
        for (int i = 0; i < lines.size(); i++) {
            Line first = lines.get(i);
            if (first.comment()) {
                addComment(first.number(), first.text());
            } else if (!first.text().equals("\\")) {
                StringBuilder joined = new StringBuilder(first.text());
                while (lines.get(i).text().endsWith("\\") && isMeantToContinue(joined, lines.get(i + 1))) {
                    joined.setLength(joined.length() - 1);
                    joined.append(lines.get(++i).text());
                }
                addList(first.number(), joined.toString());
            }
        }
    }

    /** Joins lines as {@code Properties} does. The last is blank. */
    private static List<Line> logicalLines(String text) {
        List<Line> lines = new ArrayList<>();
        StringBuilder joined = new StringBuilder();
        int first = 0;
        int number = 0;
        // The added blank line ends an entry whose last line asks to be continued.
        for (String raw : (text + "\n\n\n").split("\r\n|\r|\n", -1)) {
            number++;
            String line = Text.strip(raw);
            first = joined.length() == 0 ? number : first;
            if (joined.length() == 0 && (line.isEmpty() || line.startsWith("#") || line.startsWith("!"))) {
                lines.add(new Line(number, line, true));
            } else if (finalBackslashes(raw) % 2 == 1) {
                joined.append(line, 0, line.length() - 1);
            } else {
                lines.add(new Line(first, joined.append(line).toString(), false));
                joined.setLength(0);
            }
        }
        return lines;
    }

    /**
     * To {@code Properties} a backslash that is doubled, or has a space after it, continues nothing. Here it does if
     * the next line is no entry of its own, so it never swallows one.
     */
    private static boolean isMeantToContinue(CharSequence entry, Line next) {
        if (next.comment()) {
            return false;
        }
        Matcher parts = parts(next.text());
        if (!parts.matches()) {
            return true;
        }
        boolean keyAlone = parts.group(2).replace("\"", "").isEmpty();
        return keyAlone && compact(entry.toString()).endsWith("&\\");
    }

    /** The space is for a final backslash to escape, as the space that was stripped would have been. */
    private static Matcher parts(String entry) {
        return LIST_LINE.matcher(compact(unescape(entry + " ")));
    }

    private static int finalBackslashes(String line) {
        int count = 0;
        while (count < line.length() && line.charAt(line.length() - 1 - count) == '\\') {
            count++;
        }
        return count;
    }

    /** Tells whether a comment line holds a spawn or a base shift. */
    static boolean isSetting(String comment) {
        String text = Text.keyword(compact(comment));
        return text.startsWith(SPAWN) || text.startsWith(SHIFT);
    }

    private void addComment(int line, String comment) {
        if (!isSetting(comment)) {
            return;
        }
        Matcher spawn = SPAWN_LINE.matcher(compact(comment));
        Matcher shift = SHIFT_LINE.matcher(compact(comment));
        if (spawn.matches()) {
            spawns.put(Tetromino.parse(spawn.group(2)), new Entry(line, spawn.group(1), spawn.group(3)));
        } else if (shift.matches()) {
            shifts.put(Transition.parse(shift.group(2)), new Entry(line, shift.group(1), shift.group(3)));
        } else {
            throw new BadInputException("line " + line + ": cannot read " + Text.quote(comment) + "; write " + SPAWN
                    + "T=south:4:19 or " + SHIFT + "T.NE=(0,0)");
        }
    }

    private void addList(int line, String text) {
        Matcher parts = parts(text);
        if (!parts.matches()) {
            throw new BadInputException("line " + line + ": " + whyNotAList(Text.strip(text)));
        }
        Entry entry = new Entry(line, parts.group(1), parts.group(2));
        Entry earlier = lists.put(Transition.parse(entry.key()), entry);
        if (earlier != null && !earlier.key().equals(entry.key())) {
            throw new BadInputException(entry.where() + "line " + earlier.line() + " has the same key as "
                    + earlier.key() + "; remove one of them");
        }
    }

    private String whyNotAList(String text) {
        if (lists.isEmpty() && (text.startsWith("{") || text.startsWith("["))) {
            return "this looks like JSON, not a kick file; write a line for each transition, as in"
                    + " L.NE=(0,0)(-1,0), or in Java pass each list to KickTable.builder";
        }
        if (text.startsWith("(") || text.startsWith("&")) {
            return Text.quote(text) + " has no key; write one, as in L.NE=(0,0)(-1,0), or end the line before with a"
                    + " backslash";
        }
        return "unknown key " + Text.quote(text.split("[=:(&]", 2)[0])
                + "; write a piece letter, a dot and two different ones of N, E, S and W, as in L.NE=(0,0)(-1,0)";
    }

    private static String unescape(String text) {
        StringBuilder plain = new StringBuilder();
        Matcher escape = ESCAPE.matcher(text);
        int end = 0;
        while (escape.find()) {
            plain.append(text, end, escape.start());
            if (escape.group(1) != null) {
                plain.append((char) Integer.parseInt(escape.group(1), 16));
            } else {
                plain.append(escape.group(2) != null ? " " : escape.group(3));
            }
            end = escape.end();
        }
        return plain.append(text, end, text.length()).toString();
    }

    /** Removes white space, but for one space between digits: {@code (-1 0,0)} must not become (-10,0). */
    private static String compact(String text) {
        StringBuilder kept = new StringBuilder(text.length());
        char last = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Text.isSpace(c)) {
                if (Character.isDigit(c) && Character.isDigit(last) && Text.isSpace(text.charAt(i - 1))) {
                    kept.append(' ');
                }
                kept.append(c);
                last = c;
            }
        }
        return kept.toString();
    }

    /** solution-finder would read a bracket in a remark as a test, so such a remark stays, to be refused. */
    private static String withoutRemark(String value) {
        int hash = value.indexOf('#');
        return hash < 0 || value.indexOf('(', hash) >= 0 ? value : value.substring(0, hash);
    }
}
