package io.github.minokick.polyomino;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A named shape, and the square box that it turns in. The middle of the box is its pivot. Two shapes are equal when
 * their names, boxes and cells are.
 *
 * <p>A <b>drawing</b> shows the shape facing north, in rows from the top down, separated by {@code /} or line breaks.
 * An empty cell is {@code .}, {@code _} or {@code 0}; a filled one is {@code #}, a letter or another digit. White space
 * around a row is ignored. The cells need not touch.
 *
 * <p>A drawing and a box are at most 64 cells a side. A <b>name</b> is 1 to 64 letters, digits or {@code - _ + '}.
 */
public final class Polyomino {
    private static final int LONGEST_NAME = 64;

    /** In the order of {@link Tetromino}. */
    private static final List<Polyomino> TETROMINOES = List.of(
            inBox("I", "..../XXXX/..../...."),
            inBox("O", "XX/XX"),
            inBox("T", ".X./XXX/..."),
            inBox("L", "..X/XXX/..."),
            inBox("J", "X../XXX/..."),
            inBox("S", ".XX/XX./..."),
            inBox("Z", "XX./.XX/..."));

    private final String name;
    private final String text;

    /** By orientation. */
    private final List<ShapeBox> boxes = new ArrayList<>();

    private Polyomino(String name, ShapeBox north) {
        this.name = checkName(name);
        this.text = name + "=" + north;
        for (ShapeBox turned = north; boxes.size() < Orientation.values().length; turned = turned.turnClockwise()) {
            boxes.add(turned);
        }
    }

    /**
     * Returns a shape that turns about a pivot: {@code of("U", "X.X/XXX", 1, 0)}. The pivot is measured rightward and
     * upward from the middle of the drawing's lower left cell. Its coordinates are both whole (the middle of a cell) or
     * both halves (where four cells meet). The box is the smallest that holds all four orientations.
     *
     * @throws BadInputException if the drawing is ragged or empty, a turn about the pivot would put cells between
     *     squares, or the name or a size is past the limits
     */
    public static Polyomino of(String name, String drawing, double pivotX, double pivotY) {
        String what = "shape " + checkName(name);
        DrawnShape cells = DrawnShape.parse(what, drawing);
        String pivot = what + " has the pivot (" + pivotX + "," + pivotY + ")";
        if (!(Math.abs(pivotX) <= 2 * DrawnShape.MAX_SIDE && Math.abs(pivotY) <= 2 * DrawnShape.MAX_SIDE)) {
            throw new BadInputException(pivot + "; give one in or near the drawing, counted from its lower left cell");
        }
        int doubledX = (int) (2 * pivotX);
        int doubledY = (int) (2 * pivotY);
        if (doubledX != 2 * pivotX || doubledY != 2 * pivotY || (doubledX + doubledY) % 2 != 0) {
            throw new BadInputException(pivot + ", so a turn would put its cells between squares; make both numbers"
                    + " whole, as in (1,0), or both halves, as in (1.5,0.5)");
        }
        return new Polyomino(name, cells.boxAround(what, doubledX, doubledY));
    }

    /** Returns a tetromino in its SRS box, named by its letter. */
    public static Polyomino of(Tetromino type) {
        return TETROMINOES.get(type.ordinal());
    }

    /**
     * Returns a shape that turns in the square in which it is drawn: {@code inBox("U", "X.X/XXX/...")}.
     *
     * @throws BadInputException if the drawing is ragged, empty or not square, or the name or size is past the limits
     */
    public static Polyomino inBox(String name, String drawing) {
        String what = "shape " + checkName(name);
        DrawnShape box = DrawnShape.parse(what, drawing);
        if (box.width() != box.height()) {
            throw new BadInputException(what + " is drawn " + box.width() + " wide and " + box.height()
                    + " high, but a box is square; pad it with dots, or give a pivot");
        }
        return new Polyomino(name, ShapeBox.of(box.width(), box.cells()));
    }

    /**
     * Reads the form {@code U=X.X/XXX/...}: a name, and a drawing of the box.
     *
     * @throws BadInputException if the text has another form, or {@link #inBox} refuses its parts
     */
    public static Polyomino parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) {
            throw new BadInputException(
                    "shape " + Text.quote(text) + " has no =; write a name and a square box, such as U=X.X/XXX/...");
        }
        return inBox(Text.strip(DrawnShape.visible(text.substring(0, equals))), text.substring(equals + 1));
    }

    private static String checkName(String name) {
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || !Text.chars(name).allMatch(c -> Character.isLetterOrDigit(c) || "-_+'".indexOf(c) >= 0)) {
            throw new BadInputException("a shape's name is " + Text.quote(name) + "; use 1 to " + LONGEST_NAME
                    + " letters, digits or - _ + '");
        }
        return name;
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the number of cells: 5 for a pentomino. */
    public int size() {
        return north().cells().size();
    }

    /**
     * Returns this shape with each cell a square block. Doubled, {@code T} is named {@code big-T}; tripled,
     * {@code big3-T}. {@link PolySystem#scale} scales the kicks as well.
     *
     * @throws BadInputException if the factor is below 1, or the box or name would be past the limits
     */
    public Polyomino scale(int factor) {
        Limits.check("the scale of shape " + name, factor, 1, DrawnShape.MAX_SIDE / north().side());
        return factor == 1
                ? this
                : new Polyomino((factor == 2 ? "big" : "big" + factor) + "-" + name, north().scale(factor));
    }

    Polyomino mirror(String mirrorName) {
        return new Polyomino(mirrorName, north().mirror());
    }

    Optional<Tetromino> tetromino() {
        int index = TETROMINOES.indexOf(this);
        return index < 0 ? Optional.empty() : Optional.of(Tetromino.values()[index]);
    }

    ShapeBox facing(Orientation orientation) {
        return boxes.get(orientation.ordinal());
    }

    private ShapeBox north() {
        return facing(Orientation.NORTH);
    }

    /** Returns how the corner moves in a turn about the pivot. */
    Offset cornerShift(Orientation from, Turn turn) {
        return facing(from.turn(turn)).corner().minus(facing(from).corner());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polyomino shape && text.equals(shape.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns the form {@code U=X.X/XXX/...}, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return text;
    }
}
