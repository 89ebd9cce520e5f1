package io.github.minokick.internal.tables;

import io.github.minokick.Offset;

/** How a file writes a kick, the likeliest first. */
public enum Axes {
    Y_UP("(x, y) with y upward", 1, 1, false),
    Y_DOWN("(x, y) with y downward", 1, -1, false),
    ROW_DOWN("(row, column) with rows downward", 1, -1, true),
    ROW_UP("(row, column) with rows upward", 1, 1, true),
    LEFT_UP("(x, y) with x to the left and y upward", -1, 1, false),
    LEFT_DOWN("(x, y) with x to the left and y downward", -1, -1, false);

    private final String words;
    private final int xSign;
    private final int ySign;
    private final boolean isRowFirst;

    Axes(String words, int xSign, int ySign, boolean isRowFirst) {
        this.words = words;
        this.xSign = xSign;
        this.ySign = ySign;
        this.isRowFirst = isRowFirst;
    }

    Offset write(Offset kick) {
        return isRowFirst
                ? new Offset(ySign * kick.dy(), xSign * kick.dx())
                : new Offset(xSign * kick.dx(), ySign * kick.dy());
    }

    Offset read(Offset pair) {
        return isRowFirst ? new Offset(xSign * pair.dy(), ySign * pair.dx()) : write(pair);
    }

    /** Few games count x that way, so it is more likely a fault. */
    boolean negatesX() {
        return xSign < 0;
    }

    /** Returns {@code y-up} or {@code y-down}. */
    public String id() {
        return ySign > 0 ? "y-up" : "y-down";
    }

    @Override
    public String toString() {
        return words;
    }
}
