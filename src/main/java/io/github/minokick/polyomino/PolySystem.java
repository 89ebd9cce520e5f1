package io.github.minokick.polyomino;

import io.github.minokick.BadInputException;
import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.KickTableBuilder;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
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
    private final Map<String, ShapeRules> rulesByKey = new LinkedHashMap<>();
    private final Map<Polyomino, ShapeRules> rulesByShape = new LinkedHashMap<>();

    /** Later rules for a shape replace earlier ones. */
    private PolySystem(String name, Collection<ShapeRules> all) {
        if (name.isBlank()) {
            throw new BadInputException("a system's name is blank; give one, such as my-shapes");
        }
        this.name = name;
        for (ShapeRules rules : all) {
            ShapeRules namesake = rulesByKey.put(key(rules.shape().name()), rules);
            if (namesake != null && !namesake.shape().equals(rules.shape())) {
                throw new BadInputException("system " + Input.quote(name) + " already has the shape "
                        + Input.quote(namesake.shape().toString()) + "; give "
                        + Input.quote(rules.shape().toString()) + " another name");
            }
            rulesByShape.put(rules.shape(), rules);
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
        List<ShapeRules> all = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            all.add(ShapeRules.of(table, type));
        }
        return new PolySystem(table.name(), all);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the shapes, in the order in which they were added. */
    public List<Polyomino> shapes() {
        return List.copyOf(rulesByShape.keySet());
    }

    /**
     * Returns the shape with this name, in either case.
     *
     * @throws BadInputException listing the names, if there is none
     */
    public Polyomino shape(String shapeName) {
        ShapeRules rules = rulesByKey.get(key(shapeName));
        if (rules == null) {
            throw lacks(shapeName);
        }
        return rules.shape();
    }

    /**
     * Tries a turn: the piece turns about its pivot and takes the first kick with which it fits. If none fits, or the
     * transition has no list, the answer is blocked. The start need not fit.
     */
    public PolyRotation rotate(Playfield field, PolyPiece piece, Turn turn) {
        return rules(piece.shape()).kicks().rotate(field, piece, turn);
    }

    /** Returns a transition's kicks in the order they are tried, y upward. It is empty if the shape lacks the turn. */
    public List<Offset> kicks(Polyomino shape, Orientation from, Turn turn) {
        return rules(shape).kicks().kicks(from, turn);
    }

    /**
     * Returns a new piece where this system spawns it: centred for the field's width, at its usual height for a well of
     * 20 visible rows, or as high as it can be in a lower field. On a grid {@linkplain Grid#withSpareRows with spare
     * rows}, the well is the game's own rows, and the piece is low enough to turn. Whether it fits is for the caller to
     * check.
     */
    public PolyPiece spawn(Polyomino shape, Playfield field) {
        return rules(shape).spawnOn(field);
    }

    /**
     * Returns this system with a shape that kicks as a table kicks a tetromino: "as {@code srs} kicks T". The shape is
     * added if it is new, and all its lists are replaced. It turns about its own pivot, unless it is that very
     * tetromino, which then turns and spawns exactly as under the table.
     */
    public PolySystem withKicksOf(Polyomino shape, KickTable table, Tetromino type) {
        return with(
                shape.equals(Polyomino.of(type))
                        ? ShapeRules.of(table, type)
                        : rulesOrNew(shape).withKicksOf(table, type));
    }

    /**
     * Returns this system with a list for some of a shape's transitions, such as {@code "NE SE"} and
     * {@code "(0,0) (-1,0)"}. The shape is added if it is new. The list is every test, so write the leading (0,0).
     *
     * @param yAxis which way y points in the offsets
     * @throws BadInputException if the text is not in the notation of {@link KickTableBuilder}, or is past its limits
     */
    public PolySystem withKicks(Polyomino shape, YAxis yAxis, String transitions, String offsets) {
        return withKicks(shape, () -> new KickText(yAxis).kicks(transitions, offsets));
    }

    /** Like {@link #withKicks(Polyomino, YAxis, String, String)}, from an array of {@code {dx, dy}} pairs. */
    public PolySystem withKicks(Polyomino shape, YAxis yAxis, String transitions, int[][] offsets) {
        return withKicks(shape, () -> new KickText(yAxis).kicks(transitions, offsets));
    }

    private PolySystem withKicks(Polyomino shape, Supplier<KickText> reading) {
        KickText text;
        try {
            text = reading.get();
        } catch (BadInputException e) {
            throw new BadInputException(
                    "shape " + shape.name() + ": " + KickText.reword(String.valueOf(e.getMessage())));
        }
        return with(rulesOrNew(shape).withKicks(text));
    }

    /**
     * Returns this system with the piece's shape spawning as that piece, in a well 10 wide whose visible rows are 0 to
     * 19. Unless told so, a shape spawns north with its lowest cell in row 20, in the middle or just left of it.
     */
    public PolySystem withSpawn(PolyPiece piece) {
        return with(rules(piece.shape()).withSpawn(piece));
    }

    /**
     * Returns this system under another name.
     *
     * @throws BadInputException if the name is blank
     */
    public PolySystem withName(String newName) {
        return new PolySystem(newName, rulesByShape.values());
    }

    /** Returns this system with another's shapes too. A shape that both have turns and spawns as under the other. */
    public PolySystem with(PolySystem other) {
        return with(other.rulesByShape.values().toArray(new ShapeRules[0]));
    }

    PolySystem with(ShapeRules... more) {
        List<ShapeRules> all = new ArrayList<>(rulesByShape.values());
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
        Input.check("the scale", factor, 1, Drawing.MAX_SIDE);
        List<ShapeRules> all = new ArrayList<>(rulesByShape.values());
        all.replaceAll(rules -> factor == 1 ? rules : rules.scale(factor));
        return new PolySystem(name, all);
    }

    private ShapeRules rulesOrNew(Polyomino shape) {
        return rulesByShape.containsKey(shape) ? rules(shape) : ShapeRules.of(shape);
    }

    private ShapeRules rules(Polyomino shape) {
        ShapeRules rules = rulesByShape.get(shape);
        if (rules == null) {
            throw lacks(shape.toString());
        }
        return rules;
    }

    private BadInputException lacks(String shape) {
        StringBuilder names = new StringBuilder();
        for (Polyomino known : rulesByShape.keySet()) {
            if (names.length() > LONGEST_LIST_OF_NAMES) {
                names.append(" ...");
                break;
            }
            names.append(' ').append(known.name());
        }
        return new BadInputException("system " + Input.quote(name) + " has no shape " + Input.quote(shape)
                + (rulesByShape.isEmpty() ? "; add one by giving it kicks" : "; use one of its own:" + names));
    }

    static String key(String name) {
        return Input.clean("a name", name).strip().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PolySystem system
                && name.equals(system.name)
                && rulesByShape.equals(system.rulesByShape);
    }

    @Override
    public int hashCode() {
        return name.hashCode() * 31 + rulesByShape.keySet().hashCode();
    }

    /** Returns the name. */
    @Override
    public String toString() {
        return name;
    }
}
