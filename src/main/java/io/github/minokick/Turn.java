package io.github.minokick;

import io.github.minokick.internal.text.Text;

/** A turn, as the player sees it on the screen, whichever way the game counts its rows. */
public enum Turn {
    /** A quarter turn to the right: north to east. */
    CLOCKWISE(1, "cw"),
    /** A quarter turn to the left: north to west. */
    COUNTERCLOCKWISE(3, "ccw"),
    /** A half turn, which only some systems have. */
    HALF(2, "180");

    final int quarters;
    private final String id;

    Turn(int quarters, String id) {
        this.quarters = quarters;
        this.id = id;
    }

    /**
     * Reads {@code cw}, {@code ccw}, {@code 180} or a constant's name, in either case.
     *
     * @throws BadInputException if the text is none of those
     */
    public static Turn parse(String text) {
        return switch (Text.keyword(text)) {
            case "cw", "clockwise" -> CLOCKWISE;
            case "ccw", "counterclockwise", "counter-clockwise" -> COUNTERCLOCKWISE;
            case "180", "half" -> HALF;
            default -> throw new BadInputException("unknown turn " + Text.quote(text) + "; use cw, ccw or 180");
        };
    }

    /** Returns the short name: {@code cw}, {@code ccw} or {@code 180}. */
    public String id() {
        return id;
    }

    /** Returns the turn that leads back, which is also this turn seen in a mirror. */
    public Turn opposite() {
        return switch (this) {
            case CLOCKWISE -> COUNTERCLOCKWISE;
            case COUNTERCLOCKWISE -> CLOCKWISE;
            case HALF -> HALF;
        };
    }
}
