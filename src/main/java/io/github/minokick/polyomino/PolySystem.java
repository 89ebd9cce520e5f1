package io.github.minokick.polyomino;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.text.OffsetText;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A set of shapes, each with its kick lists and its spawn: what a {@link KickTable} is to the tetrominoes. Take one
 * from {@link PolySystems}, or make your own:
 *
 * <pre>{@code
 * Polyomino u = Polyomino.of("U", "X.X/XXX", 1, 0);
 * PolySystem mine = PolySystem.of(RotationSystems.srs())
 *         .withKicksOf(u, RotationSystems.srs(), Tetromino.T)
 *         .withKicks(u, YAxis.UP, "180", "(0,0) (0,1)");
 * }</pre>
 *
 * <p>A system is immutable; each {@code with} method returns a changed copy. Its shapes have names that differ by more
 * than case. A method throws {@link BadInputException} if it is asked about a shape that the system lacks, or to add a
 * shape whose name another one has. Systems are equal when their names, shapes, lists and spawns are.
 */
public final class PolySystem {
    private static final int LONGEST_LIST_OF_NAMES = 200;

    private final String name;
    private final Map<String, ShapeTable> tablesByKey = new LinkedHashMap<>();
    private final Map<Polyomino, ShapeTable> tablesByShape = new LinkedHashMap<>();

    /** A later table for a shape replaces an earlier one. */
    private PolySystem(String name, Collection<ShapeTable> all) {
        if (name.isBlank()) {
            throw new BadInputException("a system's name is blank; give one, such as my-shapes");
        }
        this.name = name;
        for (ShapeTable table : all) {
            ShapeTable namesake = tablesByKey.put(Text.keyword(table.shape().name()), table);
            if (namesake != null && !namesake.shape().equals(table.shape())) {
                throw new BadInputException("system " + Text.quote(name) + " already has the shape "
                        + Text.quote(namesake.shape().toString()) + "; give "
                        + Text.quote(table.shape().toString()) + " another name");
            }
            tablesByShape.put(table.shape(), table);
        }
    }

    /**
     * Returns a system with no shapes.
     *
     * @throws BadInputException if the name is blank
     */
    public static PolySystem empty(String name) {
        return new PolySystem(name, List.of());
    }

    /** Returns a system of the seven tetrominoes, which turn and spawn exactly as under the table. It has its name. */
    public static PolySystem of(KickTable table) {
        List<ShapeTable> all = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            all.add(ShapeTable.of(table, type));
        }
        return new PolySystem(table.name(), all);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the shapes, in the order in which they were added. */
    public List<Polyomino> shapes() {
        return List.copyOf(tablesByShape.keySet());
    }

    /**
     * Returns the shape with this name, in either case.
     *
     * @throws BadInputException listing the names, if there is none
     */
    public Polyomino shape(String shapeName) {
        ShapeTable table = tablesByKey.get(Text.keyword(shapeName));
        if (table == null) {
            throw lacks(shapeName);
        }
        return table.shape();
    }

    /**
     * Tries a turn: the piece turns about its pivot and takes the first kick with which it fits. If none fits, or the
     * transition has no list, the answer is blocked. The start need not fit.
     */
    public PolyRotation rotate(Playfield field, PolyPiece piece, Turn turn) {
        return table(piece.shape()).rotate(field, piece, turn);
    }

    /**
     * Returns a new piece where this system spawns it: centred for the field's width, at its usual height for a well of
     * 20 visible rows, or as high as it can be in a lower field. On a grid {@linkplain Grid#withSpareRows with spare
     * rows}, the well is the game's own rows, and the piece is low enough to turn. Whether it fits is for the caller to
     * check. A shape that you add spawns north with its lowest cell in row 20, in the middle or just left of it.
     */
    public PolyPiece spawn(Polyomino shape, Playfield field) {
        return table(shape).spawnOn(field);
    }

    /**
     * Returns this system with a shape that kicks as a table kicks a tetromino: "as {@code srs} kicks T". The shape is
     * added if it is new, and all its lists are replaced. It turns about its own pivot, unless it is that very
     * tetromino, which then turns and spawns exactly as under the table.
     */
    public PolySystem withKicksOf(Polyomino shape, KickTable table, Tetromino type) {
        return with(
                shape.equals(Polyomino.of(type))
                        ? ShapeTable.of(table, type)
                        : tableOrNew(shape).withKicksOf(table, type, Turns.ALL));
    }

    /**
     * Returns this system with a list for some of a shape's transitions, such as {@code "NE SE"} and
     * {@code "(0,0) (-1,0)"}. The shape is added if it is new. The list is every test, so write the leading (0,0).
     *
     * @param yAxis which way y points in the offsets
     * @throws BadInputException if the text is not in the notation of {@link KickTableBuilder}, or is past its limits
     */
    public PolySystem withKicks(Polyomino shape, YAxis yAxis, String transitions, String offsets) {
        return withKicks(shape, yAxis, transitions, what -> OffsetText.read(what, offsets));
    }

    /** Like {@link #withKicks(Polyomino, YAxis, String, String)}, from an array of {@code {dx, dy}} pairs. */
    public PolySystem withKicks(Polyomino shape, YAxis yAxis, String transitions, int[][] offsets) {
        return withKicks(shape, yAxis, transitions, what -> OffsetText.read(what, offsets));
    }

    private PolySystem withKicks(
            Polyomino shape, YAxis yAxis, String transitions, Function<String, List<Offset>> reading) {
        String what = "shape " + shape.name() + " at " + Text.quote(transitions);
        int upward = requireNonNull(yAxis, "yAxis") == YAxis.UP ? 1 : -1;
        List<Offset> kicks = new ArrayList<>(Limits.checkKicks(what, reading.apply(what)));
        kicks.replaceAll(kick -> new Offset(kick.dx(), upward * kick.dy()));
        return with(tableOrNew(shape).withKicks(transitions, kicks));
    }

    /** Returns this system with another's shapes too. A shape that both have turns and spawns as under the other. */
    public PolySystem with(PolySystem other) {
        return with(other.tablesByShape.values().toArray(new ShapeTable[0]));
    }

    PolySystem with(ShapeTable... more) {
        List<ShapeTable> all = new ArrayList<>(tablesByShape.values());
        all.addAll(List.of(more));
        return new PolySystem(name, all);
    }

    /**
     * Returns this system in big mode: every shape is {@linkplain Polyomino#scale scaled}, and so is every kick. Pieces
     * spawn in the middle, in a column that is a multiple of the factor. The system keeps its name.
     *
     * @throws BadInputException if a shape cannot be scaled by that factor
     */
    public PolySystem scale(int factor) {
        Limits.check("the scale", factor, 1, DrawnShape.MAX_SIDE);
        List<ShapeTable> all = new ArrayList<>(tablesByShape.values());
        all.replaceAll(table -> factor == 1 ? table : table.scale(factor));
        return new PolySystem(name, all);
    }

    private ShapeTable tableOrNew(Polyomino shape) {
        return tablesByShape.containsKey(shape) ? table(shape) : ShapeTable.of(shape);
    }

    ShapeTable table(Polyomino shape) {
        ShapeTable table = tablesByShape.get(shape);
        if (table == null) {
            throw lacks(shape.toString());
        }
        return table;
    }

    private BadInputException lacks(String shape) {
        StringBuilder names = new StringBuilder();
        for (Polyomino known : tablesByShape.keySet()) {
            if (names.length() > LONGEST_LIST_OF_NAMES) {
                names.append(" ...");
                break;
            }
            names.append(' ').append(known.name());
        }
        return new BadInputException("system " + Text.quote(name) + " has no shape " + Text.quote(shape)
                + (tablesByShape.isEmpty() ? "; add one by giving it kicks" : "; use one of its own:" + names));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PolySystem system
                && name.equals(system.name)
                && tablesByShape.equals(system.tablesByShape);
    }

    @Override
    public int hashCode() {
        return name.hashCode() * 31 + tablesByShape.keySet().hashCode();
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
