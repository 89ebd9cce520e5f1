package io.github.minokick.moves;

import io.github.minokick.Turn;
import java.util.Optional;

/** One input. Each counts as one step of a {@link KeyPath}, however far it moves the piece. */
public enum Key {
    /** One column left. */
    LEFT("left"),
    /** One column right. */
    RIGHT("right"),
    /** Left until the piece is stopped. Under 20G it falls after each column. */
    LEFT_TO_WALL("left-wall"),
    /** Right until the piece is stopped. Under 20G it falls after each column. */
    RIGHT_TO_WALL("right-wall"),
    /** A clockwise turn. */
    CLOCKWISE("cw"),
    /** A counter-clockwise turn. */
    COUNTERCLOCKWISE("ccw"),
    /** A half turn. */
    HALF("180"),
    /** Down as far as the piece goes, without locking it. As a path's last key, it is the game's hard drop. */
    DROP("drop"),
    /** One row down. */
    DOWN("down");

    private final String id;

    Key(String id) {
        this.id = id;
    }

    /** Returns the short name that the command line prints, such as {@code left-wall} or {@code cw}. */
    public String id() {
        return id;
    }

    /** Returns the turn that this key makes, if it is one of the three turning keys. */
    public Optional<Turn> turn() {
        return switch (this) {
            case CLOCKWISE -> Optional.of(Turn.CLOCKWISE);
            case COUNTERCLOCKWISE -> Optional.of(Turn.COUNTERCLOCKWISE);
            case HALF -> Optional.of(Turn.HALF);
            default -> Optional.empty();
        };
    }
}
