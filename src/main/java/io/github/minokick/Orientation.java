package io.github.minokick;

import io.github.minokick.internal.text.Text;

/** The way a piece faces, in clockwise order. It is geometric: a north T points up under every system. */
public enum Orientation {
    /** T points up. Kick tables call it {@code 0}. */
    NORTH,
    /** T points right. Kick tables call it {@code R}. */
    EAST,
    /** T points down. Kick tables call it {@code 2}. */
    SOUTH,
    /** T points left. Kick tables call it {@code L}. */
    WEST;

    private static final Orientation[] CLOCKWISE_ORDER = values();

    /**
     * Reads a name such as {@code north}, or one of {@code N E S W}, {@code 0 R 2 L}, {@code 0 1 2 3} or
     * {@code spawn right reverse left}, in either case.
     *
     * @throws BadInputException if the text is none of those
     */
    public static Orientation parse(String text) {
        return switch (Text.keyword(text)) {
            case "north", "n", "0", "spawn" -> NORTH;
            case "east", "e", "r", "1", "right" -> EAST;
            case "south", "s", "2", "reverse" -> SOUTH;
            case "west", "w", "l", "3", "left" -> WEST;
            default ->
                throw new BadInputException("unknown orientation " + Text.quote(text)
                        + "; use north, east, south or west (or N/E/S/W, or 0/R/2/L)");
        };
    }

    /**
     * Returns the orientation that lies this many clockwise quarter turns from north. Any count will do: -1 and 7 are
     * both west. {@link #ordinal()} gives the count back, from 0 to 3.
     */
    public static Orientation ofQuarterTurns(int clockwise) {
        return CLOCKWISE_ORDER[clockwise & 3];
    }

    /** Returns the orientation that a turn leads to. */
    public Orientation turn(Turn turn) {
        return ofQuarterTurns(ordinal() + turn.quarters);
    }

    /** Returns the orientation seen in a mirror: east and west swap. */
    public Orientation mirror() {
        return ofQuarterTurns(-ordinal());
    }
}
