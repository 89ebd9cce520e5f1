package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.internal.text.Text;
import java.util.Arrays;

/**
 * A property that a rotation system may have. Only the last two are owed by every system: SRS itself breaks
 * {@link #STRICT_ROUND_TRIP} and {@link #MIRROR}. The opposite of a half turn is a half turn, and the turn back is
 * made in the state that {@link io.github.minokick.RotationSystem#after} gives.
 */
public enum Law {
    /**
     * A turn whose kick is (0,0) is undone exactly by the opposite turn. Where a system reports no kick, that means
     * a turn that moves the piece as it does in open space.
     */
    FREE_ROUND_TRIP("a turn without a kick is undone exactly by the opposite turn"),
    /** Every successful turn is undone exactly by the opposite turn. */
    STRICT_ROUND_TRIP("every successful turn is undone exactly by the opposite turn"),
    /** After a successful turn, the opposite turn is never blocked. */
    REVERSIBLE("after a successful turn, the opposite turn is never blocked"),
    /** The kicks from B to A are those from A to B negated, in order. It applies only to fixed lists. */
    OPPOSITE_KICKS("the kicks of the turn back are those of the turn negated, in order"),
    /** Mirroring the board, the piece and the turn mirrors the result. */
    MIRROR("mirroring board, piece and turn mirrors the result"),
    /** The piece of a successful turn fits the field. */
    NO_OVERLAP("the piece of a successful turn fits"),
    /** Asked again, at once or after another turn, the system gives an equal answer. */
    DETERMINISTIC("the same turn, asked again, gets the same answer");

    private final String statement;

    Law(String statement) {
        this.statement = statement;
    }

    /**
     * Reads an id in either case.
     *
     * @throws BadInputException listing the valid ids, if there is none
     */
    public static Law parse(String id) {
        for (Law law : values()) {
            if (law.id().equals(Text.keyword(id))) {
                return law;
            }
        }
        throw Text.unknown("law", id, Arrays.stream(values()).map(Law::id).collect(toList()));
    }

    /** Returns the name in lower case with hyphens, such as {@code free-round-trip}. */
    public String id() {
        return Text.keyword(name()).replace('_', '-');
    }

    /** Returns what the law says, as a clause. */
    public String statement() {
        return statement;
    }
}
