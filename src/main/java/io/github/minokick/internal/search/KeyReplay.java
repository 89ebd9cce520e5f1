package io.github.minokick.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.Key;
import java.util.ArrayList;
import java.util.List;

/** Presses keys one after another, as a game would. */
public final class KeyReplay {
    private KeyReplay() {}

    public static List<Piece> positions(Controls controls, Playfield field, Piece start, List<Key> keys) {
        FitMap fits = FitMap.of(field, start);
        int position = fits.positionOf(start);
        if (position == FitMap.NOWHERE) {
            throw new BadInputException("the start " + start + " does not fit; replay keys from a start that does");
        }
        KeyMoves moves = new KeyMoves(fits, controls.dropRule());
        position = moves.afterGravity(position);
        List<Piece> positions = new ArrayList<>(List.of(fits.piece(position)));
        RotationSystem system = controls.system();
        boolean locked = false;
        for (Key key : keys) {
            check(controls, requireNonNull(key, "key"), positions.size(), locked);
            if (key.turn().isEmpty()) {
                position = moves.move(position, key);
            } else if ((controls.turnKeys(system) & Controls.bit(key)) != 0) {
                Turn turn = Controls.turnOf(key);
                Rotation rotation = system.rotate(field, fits.piece(position), turn);
                position = moves.afterGravity(Controls.endOf(system, fits, position, turn, rotation));
                system = system.after(rotation);
            }
            locked = key == Key.DROP && controls.dropRule() == DropRule.HARD;
            positions.add(fits.piece(position));
        }
        return List.copyOf(positions);
    }

    private static void check(Controls controls, Key key, int number, boolean locked) {
        String fault;
        if (locked) {
            fault = "follows the drop that locks the piece; end the keys there, or use DropRule.SONIC";
        } else if ((controls.banned() & Controls.bit(key)) != 0) {
            fault = "is banned; replay it with a generator that has that key";
        } else if ((controls.keys() & Controls.bit(key)) == 0) {
            fault = "is not allowed under DropRule." + controls.dropRule() + "; use DropRule.SOFT";
        } else {
            return;
        }
        throw new BadInputException("key " + number + ", " + key.id() + ", " + fault);
    }
}
