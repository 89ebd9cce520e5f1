package io.github.minokick.internal.model;

import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.RotationSystem.Declaration;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a system has declared.
 *
 * @param byType the moves of each type, or none if nothing is declared
 */
public record DeclaredTurns(List<TurnMoves> byType, boolean hasState, boolean hasUndo) implements Declaration {
    public static final DeclaredTurns NOTHING = new DeclaredTurns(List.of(), true, false);

    public static DeclaredTurns of(BiFunction<Piece, Turn, List<Piece>> ends) {
        List<TurnMoves> byType = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            byType.add(TurnMoves.of(type, ends));
        }
        return new DeclaredTurns(List.copyOf(byType), false, false);
    }

    public static DeclaredTurns by(RotationSystem system) {
        return (DeclaredTurns) system.declaration();
    }

    /** Returns null if nothing is declared. */
    public @Nullable TurnMoves movesOf(Tetromino type) {
        if (byType.isEmpty()) {
            return null;
        }
        TurnMoves moves = byType.get(type.ordinal());
        return hasUndo ? moves.bothWays() : moves;
    }

    @Override
    public Declaration withState() {
        return new DeclaredTurns(byType, true, hasUndo);
    }

    @Override
    public Declaration withUndo() {
        return new DeclaredTurns(byType, true, true);
    }
}
