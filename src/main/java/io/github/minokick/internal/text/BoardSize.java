package io.github.minokick.internal.text;

import io.github.minokick.internal.model.Limits;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size that board text states, as in {@code 6x12:}, or else the standard one. */
record BoardSize(int width, int height, boolean stated) {
    static final BoardSize UNSTATED = new BoardSize(Limits.STANDARD_WIDTH, Limits.STANDARD_HEIGHT, false);

    private static final Pattern PREFIX = Pattern.compile("[\\s\uFFFD]*+(\\d++)[\\s\uFFFD]*+[xX]([^:a-zA-Z]{0,20}):");

    static boolean starts(String text) {
        return PREFIX.matcher(text).lookingAt();
    }

    /** Takes the size off the start of the row, unless one is stated already. Line breaks stay. */
    BoardSize orTakenFrom(DrawnRow row) {
        Matcher prefix = PREFIX.matcher(row.text);
        if (stated || !prefix.lookingAt()) {
            return this;
        }
        row.text = prefix.group().replaceAll("[^\n]", "") + row.text.substring(prefix.end());
        return new BoardSize(
                Text.integer("board width", prefix.group(1), Limits.MIN_SIZE, Limits.MAX_WIDTH),
                Text.integer("board height", DrawnRow.strip(prefix.group(2)), Limits.MIN_SIZE, Limits.MAX_HEIGHT),
                true);
    }
}
