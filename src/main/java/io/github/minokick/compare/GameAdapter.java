package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.report.OutsideJava;
import io.github.minokick.systems.YAxis;

/**
 * A game's own rotation code as a system, to {@linkplain Comparison compare} or to check against {@link Laws}. The code
 * is handed each turn in the game's own columns and rows, so it flips no axis and works out no centre.
 *
 * <pre>{@code
 * RotationSystem game = GameAdapter.yDown(10, 20, turn -> {
 *     Block block = new Block(turn.type(), turn.state(), turn.boxColumn(), turn.boxRow());
 *     block.rotate(turn.direction(), turn::isSolid);
 *     return turn.endInBox(block.state, block.column, block.row);
 * });
 * Comparison.of(RotationSystems.srs(), game).verify();
 * }</pre>
 *
 * <p>It is compared on a field of the game's size unless told otherwise. The game's floor is the floor of any field, so
 * under {@link Comparison#withOpenTop} a y-down game sees negative rows.
 */
public final class GameAdapter implements RotationSystem {
    /** Sets up a game's piece, runs its rotation code, and says where the piece ended. */
    @FunctionalInterface
    public interface Code {
        /**
         * Returns what {@link GameTurn#endInBox}, {@link GameTurn#endAt} or {@link GameTurn#blocked} gives.
         *
         * @throws Exception which a comparison reports as a fault of the game, with the turn that caused it
         */
        Rotation rotate(GameTurn turn) throws Exception;
    }

    /** Only converts positions; its cells are never read. */
    private final Grid axes;

    private final boolean rowZeroIsTop;
    private final Code code;

    private GameAdapter(Grid axes, boolean rowZeroIsTop, Code code) {
        this.rowZeroIsTop = rowZeroIsTop;
        this.axes = axes;
        this.code = requireNonNull(code, "code");
    }

    /**
     * Adapts a game whose row 0 is at the top.
     *
     * @param height the game's rows, hidden ones included
     * @throws BadInputException if the size is past the limits of {@link Board}
     */
    public static GameAdapter yDown(int width, int height, Code code) {
        return new GameAdapter(Playfield.yDown(width, height, (column, row) -> false), true, code);
    }

    /**
     * Adapts a game whose row 0 is at the bottom.
     *
     * @param height the game's rows, hidden ones included
     * @throws BadInputException if the size is past the limits of {@link Board}
     */
    public static GameAdapter yUp(int width, int height, Code code) {
        return new GameAdapter(Playfield.yUp(width, height, (column, row) -> false), false, code);
    }

    /** Returns the default scope, on the field of the first system that is a game's. */
    static Scope scopeOf(RotationSystem... systems) {
        for (RotationSystem system : systems) {
            if (system instanceof GameAdapter game) {
                return Scope.DEFAULT.withField(game.axes.width(), game.axes.height());
            }
        }
        return Scope.DEFAULT;
    }

    /** Returns which way y points in a system's own code. */
    static YAxis axisOf(RotationSystem system) {
        if (system instanceof OutsideJava program) {
            return program.axis();
        }
        return system instanceof GameAdapter game && game.rowZeroIsTop ? YAxis.DOWN : YAxis.UP;
    }

    /**
     * Runs the game's code.
     *
     * @throws IllegalStateException around a checked exception of the game's
     */
    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        try {
            return code.rotate(new GameTurn(axes, rowZeroIsTop, field, piece, turn));
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e.getCause() == null ? e : e.getCause());
        }
    }

    /** Returns {@code game}. */
    @Override
    public String name() {
        return "game";
    }
}
