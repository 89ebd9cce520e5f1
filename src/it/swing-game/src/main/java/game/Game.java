package game;

import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The rules. The grid is the game's own, with row 0 at the top; minokick only reads it. */
final class Game {
    static final int COLUMNS = 10;
    static final int HIDDEN_ROWS = 2;
    static final int ROWS = HIDDEN_ROWS + 20;
    static final int EMPTY = 0;
    static final int GARBAGE = 8;
    private static final String[] CLEARS = {"", "single", "double", "triple", "quad"};
    private static final String[] PRACTICE = {"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};

    private final int[][] colours = new int[ROWS][COLUMNS];
    private final Grid grid = Playfield.yDown(COLUMNS, ROWS, (column, row) -> colours[row][column] != EMPTY);
    private final List<RotationSystem> systems = RotationSystems.all();
    private final List<Tetromino> queue = new ArrayList<>();
    private final Random random;

    private int chosen;
    private RotationSystem current;
    private Piece piece;
    private Spin spin;
    private int lines;
    private String message;

    Game(Random random) {
        this.random = random;
        restart();
    }

    static int colour(Tetromino type) {
        return type.ordinal() + 1;
    }

    void restart() {
        for (int[] row : colours) {
            Arrays.fill(row, EMPTY);
        }
        queue.clear();
        lines = 0;
        message = "";
        spawn(draw());
    }

    /** Starts again with a T and a slot to spin it into. */
    void practise() {
        restart();
        for (int i = 0; i < PRACTICE.length; i++) {
            for (int column = 0; column < COLUMNS; column++) {
                colours[ROWS - PRACTICE.length + i][column] = PRACTICE[i].charAt(column) == 'X' ? GARBAGE : EMPTY;
            }
        }
        spawn(Tetromino.T);
    }

    /** The falling piece stays where it is, because a piece covers the same squares under every system. */
    void switchSystem(int step) {
        chosen = Math.floorMod(chosen + step, systems.size());
        current = system();
    }

    void turn(Turn turn) {
        if (isOver()) {
            return;
        }
        Rotation rotation = current.rotate(grid, piece, turn);
        current = current.after(rotation);
        piece = rotation.piece();
        if (rotation.turned()) {
            spin = SpinRules.tSpin().judge(grid, rotation);
        }
        message = turn.id()
                + (rotation.turned()
                        ? rotation.kick().map(kick -> ", kick " + kick).orElse("")
                        : " blocked");
    }

    /** Moves the piece if there is room, and tells whether there was. */
    boolean move(int columns, int rows) {
        Piece moved = grid.move(piece, columns, rows);
        if (isOver() || !grid.fits(moved)) {
            return false;
        }
        piece = moved;
        spin = Spin.NONE;
        return true;
    }

    void fall() {
        if (!move(0, 1)) {
            hardDrop();
        }
    }

    /** A piece that can still fall has no spin, so the verdict needs no reset here. */
    void hardDrop() {
        if (isOver()) {
            return;
        }
        for (Grid.Square square : ghost()) {
            colours[square.row()][square.column()] = colour(piece.type());
        }
        int cleared = clearFullRows();
        lines += cleared;
        String kind = switch (spin) {
            case FULL -> "T-spin ";
            case MINI -> "T-spin mini ";
            case NONE -> "";
        };
        message = (kind + CLEARS[cleared]).strip();
        spawn(draw());
    }

    private int clearFullRows() {
        int cleared = 0;
        for (int row = 0; row < ROWS; row++) {
            if (Arrays.stream(colours[row]).noneMatch(colour -> colour == EMPTY)) {
                System.arraycopy(colours, 0, colours, 1, row);
                colours[0] = new int[COLUMNS];
                cleared++;
            }
        }
        return cleared;
    }

    private void spawn(Tetromino type) {
        current = system();
        piece = current.spawn(type, grid);
        spin = Spin.NONE;
        // Guideline games drop a new piece one row at once, which brings it into view.
        move(0, 1);
    }

    private Tetromino draw() {
        if (queue.size() < 2) {
            List<Tetromino> bag = Arrays.asList(Tetromino.values());
            Collections.shuffle(bag, random);
            queue.addAll(bag);
        }
        return queue.remove(0);
    }

    boolean isOver() {
        return !grid.fits(piece);
    }

    int colourAt(int column, int row) {
        return colours[row][column];
    }

    List<Grid.Square> falling() {
        return grid.squares(piece);
    }

    List<Grid.Square> ghost() {
        return grid.squares(grid.drop(piece));
    }

    Tetromino type() {
        return piece.type();
    }

    Tetromino next() {
        return queue.get(0);
    }

    RotationSystem system() {
        return systems.get(chosen);
    }

    int lines() {
        return lines;
    }

    String message() {
        return isOver() ? "game over" : message;
    }
}
