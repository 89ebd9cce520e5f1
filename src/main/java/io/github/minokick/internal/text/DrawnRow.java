package io.github.minokick.internal.text;

import org.jspecify.annotations.Nullable;

/** One row of a drawing, which each stage of reading brings closer to one character a cell. */
final class DrawnRow {
    final int line;
    String text;

    /** Between two walls a space is a cell, never a margin. */
    boolean walled;

    /** The line of a blank row between this row and the one before, or 0. */
    int blankLine;

    /** What to say after "board row N". It is raised in the row's turn, so that the first fault is the one named. */
    @Nullable
    String fault;

    DrawnRow(int line, String text) {
        this.line = line;
        this.text = text;
    }

    void refuse(String why) {
        fault = fault == null ? why : fault;
    }

    void refuseCell(int x, String found) {
        refuse(", column " + (x + 1) + " has " + Text.quote(found)
                + "; use . _ or 0 for an empty cell, and X # 1 G or a piece letter for a filled one");
    }

    /** Returns the text without white space or lost bytes at its ends. */
    String stripped() {
        return Text.strip(text, DrawnRow::isMargin);
    }

    static boolean isMargin(int c) {
        return Text.isSpace((char) c) || c == Text.LOST;
    }
}
