package io.github.minokick.internal.search;

import io.github.minokick.BadInputException;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.kernel.SpinJudge;
import io.github.minokick.internal.text.Text;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;
import io.github.minokick.spin.SpinRule;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a player can do with a piece. A set of keys is an int, with a {@linkplain #bit bit} for each.
 *
 * @param banned the keys that the caller has taken away
 */
public record Controls(
        RotationSystem system, DropRule dropRule, @Nullable SpinRule spinRule, int banned) {
    static final int TURNS = bit(Key.CLOCKWISE) | bit(Key.COUNTERCLOCKWISE) | bit(Key.HALF);
    static final int WALLS = bit(Key.LEFT_TO_WALL) | bit(Key.RIGHT_TO_WALL);
    static final int LOWERING = bit(Key.DROP) | bit(Key.DOWN);
    static final int TAPS = bit(Key.LEFT) | bit(Key.RIGHT);
    static final int SHIFTS = TAPS | WALLS;
    static final int ANY_KEY = -1;
    private static final Key[] TURN_KEYS = {Key.CLOCKWISE, Key.COUNTERCLOCKWISE, Key.HALF};

    public static int bit(Key key) {
        return 1 << key.ordinal();
    }

    /** Returns the keys that neither a ban nor the drop rule takes away. */
    int keys() {
        int all = SHIFTS | TURNS | (dropRule == DropRule.SOFT ? LOWERING : bit(Key.DROP));
        return all & ~banned;
    }

    /** Returns the keys of the turns that a system has, less those that are banned. */
    int turnKeys(RotationSystem state) {
        return keysOf(state.turns()) & ~banned;
    }

    public boolean bansATurn() {
        return (keysOf(system.turns()) & banned) != 0;
    }

    static int keysOf(Set<Turn> turns) {
        int keys = 0;
        for (Key key : TURN_KEYS) {
            keys |= turns.contains(turnOf(key)) ? bit(key) : 0;
        }
        return keys;
    }

    static Turn turnOf(Key key) {
        return key == Key.CLOCKWISE ? Turn.CLOCKWISE : key == Key.HALF ? Turn.HALF : Turn.COUNTERCLOCKWISE;
    }

    /**
     * Returns the drop rule that reaches what the shifts and drops that are left do, or null if none does. A search by
     * sets of positions needs one; a search by keys does not.
     */
    public @Nullable DropRule equivalentDropRule() {
        if ((banned & TAPS) != 0) {
            return null;
        }
        if (dropRule == DropRule.INSTANT_GRAVITY || (keys() & bit(Key.DOWN)) != 0) {
            return dropRule;
        }
        if ((banned & bit(Key.DROP)) != 0) {
            return null;
        }
        return dropRule == DropRule.SOFT ? DropRule.SONIC : dropRule;
    }

    /** Returns null if there is no spin rule, or it declares that this type never spins. */
    public @Nullable SpinJudge spinsOf(Tetromino type) {
        return spinRule == null ? null : SpinJudge.of(spinRule, spinRule.declaration(), type);
    }

    /** Returns where a system's answer leaves the piece that was at a position. */
    static int endOf(RotationSystem system, FitMap fits, int position, Turn turn, Rotation rotation) {
        if (!rotation.turned()) {
            return position;
        }
        int end = fits.positionOf(rotation.piece());
        if (end == FitMap.NOWHERE) {
            throw new BadInputException("system " + Text.quote(system.name()) + " turned " + fits.piece(position) + " "
                    + turn.id() + " to " + rotation.piece()
                    + "; a turn must keep the type and end where the piece fits, inside the field");
        }
        return end;
    }
}
