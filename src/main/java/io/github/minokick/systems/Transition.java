package io.github.minokick.systems;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.text.TableText;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One row of a kick table: a type of piece, making a turn from an orientation.
 *
 * @param type the type of piece
 * @param from its orientation before the turn
 * @param turn the turn that it makes
 */
public record Transition(Tetromino type, Orientation from, Turn turn) {
    /** Checks that no part is null. */
    public Transition {
        requireNonNull(type, "type");
        requireNonNull(from, "from");
        requireNonNull(turn, "turn");
    }

    /**
     * Reads the form {@code I.NE}: a type, a dot, and the orientations before and after, in either case.
     *
     * @throws BadInputException if the text has another form, or the two orientations are the same
     */
    public static Transition parse(String text) {
        String key = Text.strip(text);
        List<String> ends = key.indexOf('.') == 1 ? TableText.orientations(key.substring(2)) : List.of();
        if (ends.size() != 2) {
            throw new BadInputException(
                    "transition " + Text.quote(text) + " is not a type, a dot and two orientations, such as I.NE");
        }
        try {
            Tetromino type = Tetromino.parse(key.substring(0, 1));
            return TableText.between(ends.get(0), ends.get(1), (from, turn) -> new Transition(type, from, turn));
        } catch (BadInputException e) {
            throw new BadInputException("in " + Text.quote(text) + ": " + e.getMessage());
        }
    }

    /** Returns every transition by one of the given turns, ordered by type, then orientation, then turn. */
    public static List<Transition> all(Set<Turn> turns) {
        List<Transition> all = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            for (Orientation from : Orientation.values()) {
                for (Turn turn : Turn.values()) {
                    if (turns.contains(turn)) {
                        all.add(new Transition(type, from, turn));
                    }
                }
            }
        }
        return List.copyOf(all);
    }

    /** Returns the orientation after the turn. */
    public Orientation to() {
        return from.turn(turn);
    }

    /** Returns the transition that leads back. */
    public Transition opposite() {
        return new Transition(type, to(), turn.opposite());
    }

    /** Returns how the centre moves when the piece turns in its SRS box. */
    Offset shiftInBox() {
        Piece turned = Piece.of(type, from, 0, 0).turnInBox(turn);
        return new Offset(turned.x(), turned.y());
    }

    // Written out, because linking a record's own two methods would be most of a game's time to its first turn.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transition that && type == that.type && from == that.from && turn == that.turn;
    }

    @Override
    public int hashCode() {
        return Shapes.of(type, from) * 3 + turn.ordinal();
    }

    /** Returns the form {@code I.NE}, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return type + "." + from.name().charAt(0) + to().name().charAt(0);
    }
}
