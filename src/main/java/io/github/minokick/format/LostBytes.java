package io.github.minokick.format;

import static io.github.minokick.internal.text.Text.LOST;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the bytes that a kick file in a legacy encoding lost in decoding. Each was a no-break space, except that before
 * the digits 1 to 9 it may have been a dash for a minus sign. There it stays, to be refused, unless the way the other
 * numbers are spaced shows that it is padding.
 */
final class LostBytes {
    private static final Pattern COMMENT = Pattern.compile("[#!][^\r\n]*+");

    /** A comma, bracket or @ with the padding after it, and the start of a number. */
    private static final Pattern LEAD_IN = Pattern.compile("([,(@][ \t" + LOST + "]*+)([-+\\d])");

    private LostBytes() {}

    static String asSpaces(String text) {
        if (text.indexOf(LOST) < 0) {
            return text;
        }
        StringBuilder spaced = new StringBuilder();
        // The padding may be that of the whole file, or of one list that was pasted in.
        for (String line : withPadding(afterEveryMark(text)).split("(?<=[\r\n])", -1)) {
            spaced.append(line.indexOf(LOST) < 0 ? line : withPadding(line));
        }
        return spaced.toString().replaceAll(LOST + "(?![1-9])|(?<=[+-])" + LOST, " ");
    }

    /** A byte is a space if no number directly follows its comma or bracket, and it also stands before 0 or a sign. */
    private static String afterEveryMark(String text) {
        String spaced = text;
        for (String mark : List.of(",", "(")) {
            boolean always = "+-0123456789".chars().noneMatch(c -> text.contains(mark + (char) c));
            if (always && "+-0".chars().anyMatch(c -> text.contains(mark + LOST + (char) c))) {
                spaced = spaced.replace(mark + LOST, mark + " ");
            }
        }
        return spaced;
    }

    /** Padding is space if every number after that mark has the same, outside comments, even one with a minus sign. */
    private static String withPadding(String text) {
        Map<Character, Set<String>> leadInsByMark = new HashMap<>();
        Set<String> beforeMinus = new HashSet<>();
        Matcher number = LEAD_IN.matcher(COMMENT.matcher(text).replaceAll(""));
        while (number.find()) {
            String leadIn = number.group(1);
            leadInsByMark
                    .computeIfAbsent(leadIn.charAt(0), mark -> new HashSet<>())
                    .add(leadIn);
            if (number.group(2).equals("-")) {
                beforeMinus.add(leadIn);
            }
        }
        String spaced = text;
        for (Set<String> leadIns : leadInsByMark.values()) {
            String leadIn = leadIns.iterator().next();
            if (leadIns.size() == 1 && beforeMinus.contains(leadIn)) {
                spaced = spaced.replace(leadIn, leadIn.replace(LOST, ' '));
            }
        }
        return spaced;
    }
}
