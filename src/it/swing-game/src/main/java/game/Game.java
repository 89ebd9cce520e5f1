package game;

import io.github.minokick.Grid;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The rules. The grid is the game's own, with row 0 at the top; minokick only reads it. */
final class Game {
    static final int COLUMNS = 10;
    static final int HIDDEN_ROWS = 2;
    static final int ROWS = HIDDEN_ROWS + 20;
    static final int EMPTY = 0;
    static final int GARBAGE = 8;
    private static final int PIECE_COLOURS = 7;
    private static final String[] CLEARS = {"", "single", "double", "triple", "quad", "penta"};
    private static final String[] PRACTICE = {"XXXX......", "XXX...XXXX", "XXXX.XXXXX"};

    private final int[][] colours = new int[ROWS][COLUMNS];
    private final Grid grid = Playfield.yDown(COLUMNS, ROWS, (column, row) -> colours[row][column] != EMPTY);
    private final Mode tetrominoes = new Tetrominoes(grid);
    private final Mode pentominoes = new Pentominoes(grid);
    private final List<Integer> queue = new ArrayList<>();
    private final Random random;

    private Mode mode = tetrominoes;
    private int colour;
    private int lines;
    private String message;

    Game(Random random) {
        this.random = random;
        restart();
    }

    private static int colourOf(int kind) {
        return kind % PIECE_COLOURS + 1;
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

    /** Starts again with the other set of pieces. */
    void switchMode() {
        mode = mode == tetrominoes ? pentominoes : tetrominoes;
        restart();
    }

    /** Starts again with a T and a slot to spin it into. */
    void practise() {
        mode = tetrominoes;
        restart();
        for (int i = 0; i < PRACTICE.length; i++) {
            for (int column = 0; column < COLUMNS; column++) {
                colours[ROWS - PRACTICE.length + i][column] = PRACTICE[i].charAt(column) == 'X' ? GARBAGE : EMPTY;
            }
        }
        spawn(Tetromino.T.ordinal());
    }

    void turn(Turn turn) {
        if (!isOver()) {
            message = turn.id() + mode.turn(turn);
        }
    }

    /** Moves the piece if there is room, and tells whether there was. */
    boolean move(int columns, int rows) {
        return !isOver() && mode.move(columns, rows);
    }

    void fall() {
        if (!move(0, 1)) {
            hardDrop();
        }
    }

    void hardDrop() {
        if (isOver()) {
            return;
        }
        String spin = mode.spin();
        for (Grid.Square square : mode.ghost()) {
            colours[square.row()][square.column()] = colour;
        }
        int cleared = clearFullRows();
        lines += cleared;
        message = (spin + " " + CLEARS[cleared]).strip();
        spawn(draw());
    }

    private int clearFullRows() {
        int cleared = 0;
        for (int row = 0; row < ROWS; row++) {
            if (Arrays.stream(colours[row]).noneMatch(square -> square == EMPTY)) {
                System.arraycopy(colours, 0, colours, 1, row);
                colours[0] = new int[COLUMNS];
                cleared++;
            }
        }
        return cleared;
    }

    private void spawn(int kind) {
        mode.spawn(kind);
        colour = colourOf(kind);
        // Guideline games drop a new piece one row at once, which brings it into view.
        move(0, 1);
    }

    private int draw() {
        if (queue.size() < 2) {
            List<Integer> bag =
                    new ArrayList<>(IntStream.range(0, mode.kinds()).boxed().toList());
            Collections.shuffle(bag, random);
            queue.addAll(bag);
        }
        return queue.remove(0);
    }

    boolean isOver() {
        return !mode.fits();
    }

    Mode mode() {
        return mode;
    }

    int colourAt(int column, int row) {
        return colours[row][column];
    }

    int fallingColour() {
        return colour;
    }

    List<Grid.Square> next() {
        return mode.preview(queue.get(0));
    }

    int nextColour() {
        return colourOf(queue.get(0));
    }

    int lines() {
        return lines;
    }

    String message() {
        return isOver() ? "game over" : message;
    }
}
