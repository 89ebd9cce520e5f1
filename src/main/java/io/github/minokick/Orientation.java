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
     * Reads a name such as {@code north}, one of {@code N E S W} or one of {@code 0 R 2 L}, in either case.
     *
     * @throws BadInputException if the text is none of those
     */
    public static Orientation parse(String text) {
        return switch (Text.keyword(text)) {
            case "north", "n", "0" -> NORTH;
            case "east", "e", "r" -> EAST;
            case "south", "s", "2" -> SOUTH;
            case "west", "w", "l" -> WEST;
            default ->
                throw new BadInputException("unknown orientation " + Text.quote(text)
                        + "; use north, east, south or west (or N/E/S/W, or 0/R/2/L)");
        };
    }

    /** Returns the orientation that a turn leads to. */
    public Orientation turn(Turn turn) {
        return CLOCKWISE_ORDER[(ordinal() + turn.quarters) & 3];
    }

    /** Returns the orientation seen in a mirror: east and west swap. */
    public Orientation mirror() {
        return CLOCKWISE_ORDER[-ordinal() & 3];
    }
}
