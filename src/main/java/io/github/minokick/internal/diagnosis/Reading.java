package io.github.minokick.internal.diagnosis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.FieldView;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * How code takes in a request: the field, the piece and the turn that it acts on, in place of those it was given.
 *
 * @param places the types that have each fault
 */
record Reading(
        Map<Fault, Set<Tetromino>> places,
        UnaryOperator<Playfield> fields,
        BiFunction<Playfield, Piece, Piece> pieces,
        BiFunction<Tetromino, Turn, Turn> turns) {
    static final Reading RIGHT = new Reading(Map.of(), field -> field, (field, piece) -> piece, (type, turn) -> turn);

    private static final int LONGEST_SHIFT = 3;
    private static final int MOST_SIGHTS = 3;

    private static final Fault UPSIDE_DOWN = Cause.BOARD_UPSIDE_DOWN.fault(
            "board upside down; the code counts rows the other way from the field that it is given");

    private static final List<Reading> OF_THE_TURN = List.of(
            RIGHT,
            RIGHT.turning(Turn::opposite)
                    .with(Cause.TURNS_REVERSED.fault(
                            "turns reversed for {}; the code turns counter-clockwise when asked for clockwise")),
            oneKey(Turn.CLOCKWISE, "clockwise"),
            oneKey(Turn.COUNTERCLOCKWISE, "counter-clockwise"));

    private static final Reading STATES_REVERSED = RIGHT.placing(
                    (field, piece) -> piece.orientation().ordinal() % 2 == 0 ? piece : piece.turnInBox(Turn.HALF))
            .turning(Turn::opposite)
            .with(Cause.TURNS_REVERSED.fault("turns reversed for {}; the code's states run counter-clockwise"));

    private static final List<Reading> REFLECTIONS = List.of(
            flipping(Playfield::height).placing(Reading::reflected),
            flipping(Playfield::height).placing(Reading::reflected).turning(Turn::opposite));

    private static Reading oneKey(Turn only, String name) {
        return RIGHT.turning(turn -> turn == Turn.HALF ? turn : only)
                .with(
                        Cause.IGNORES_DIRECTION.fault(
                                "the direction is ignored for {}; the code turns " + name
                                        + " whichever way it is asked. If it has one turn key, compare that turn alone, by withTurns or --turns"));
    }

    /** Returns the readings under which the most turns end on free cells and face the right way, the right one first. */
    static List<Reading> suggestedBy(Evidence evidence, TestField field) {
        List<Reading> sights = new ArrayList<>(ofTheCells(field));
        shifted(evidence).ifPresent(sights::add);
        sights.add(STATES_REVERSED.only(Stream.of(Tetromino.values())
                .filter(type -> !RIGHT.holds(evidence, type, Reading::endsFree)
                        && STATES_REVERSED.holds(evidence, type, Reading::endsFree))
                .collect(toSet())));
        sights.add(0, RIGHT);
        List<Reading> best = best(sights, sight -> sight.rowsWhere(evidence, Reading::endsFree));
        List<Reading> kept = new ArrayList<>(List.of(RIGHT));
        // Only a whole reflection looks at the right cells and can still be a fault.
        kept.addAll(best.contains(RIGHT) ? REFLECTIONS : best.subList(0, Math.min(best.size(), MOST_SIGHTS)));
        return kept.stream().map(sight -> sight.turningAsIn(evidence)).collect(toList());
    }

    /** Each type has a table of its own, so it turns as most do unless only another way fits all its answers. */
    private Reading turningAsIn(Evidence evidence) {
        Reading usual = best(OF_THE_TURN, way -> and(way).rowsWhere(evidence, Reading::facesAsAsked))
                .get(0);
        Map<Reading, Set<Tetromino>> ways = new LinkedHashMap<>();
        for (Tetromino type : Tetromino.values()) {
            Reading own = Stream.concat(Stream.of(usual), OF_THE_TURN.stream())
                    .filter(way -> and(way).holds(evidence, type, Reading::facesAsAsked))
                    .findFirst()
                    .orElse(usual);
            ways.computeIfAbsent(own, way -> EnumSet.noneOf(Tetromino.class)).add(type);
        }
        return ways.entrySet().stream()
                .map(way -> way.getKey().only(way.getValue()))
                .reduce(this, Reading::and);
    }

    private static boolean endsFree(Seen seen) {
        return seen.lowestOverlap() == Collision.NO_LIMIT;
    }

    private static boolean facesAsAsked(Seen seen) {
        return seen.end().equals(seen.start())
                || seen.end().orientation() == seen.row().to();
    }

    private boolean holds(Evidence evidence, Tetromino type, Predicate<Seen> test) {
        return evidence.transitions().stream()
                .filter(row -> row.type() == type)
                .allMatch(row -> evidence.of(row).stream().map(this::apply).allMatch(test));
    }

    private int rowsWhere(Evidence evidence, Predicate<Seen> test) {
        return (int) evidence.transitions().stream()
                .filter(row -> evidence.of(row).stream().map(this::apply).allMatch(test))
                .count();
    }

    /** Returns those with the highest score, or only the first if none scores at all. */
    private static List<Reading> best(List<Reading> readings, ToIntFunction<Reading> score) {
        Map<Integer, List<Reading>> byScore = new HashMap<>();
        readings.forEach(reading -> byScore.computeIfAbsent(score.applyAsInt(reading), key -> new ArrayList<>())
                .add(reading));
        int highest = Collections.max(byScore.keySet());
        return highest == 0 ? readings.subList(0, 1) : requireNonNull(byScore.get(highest));
    }

    /** Returns the ways to look at other cells than the piece's own. */
    private static List<Reading> ofTheCells(TestField compared) {
        List<Reading> readings = new ArrayList<>(List.of(
                swapping("J for L", Tetromino.J, Tetromino.L),
                swapping("S for Z", Tetromino.S, Tetromino.Z),
                swapping("J for L, and S for Z", Tetromino.J, Tetromino.L, Tetromino.S, Tetromino.Z),
                STATES_REVERSED));
        Reading flipped = flipping(Playfield::height);
        readings.add(flipped.placing((field, piece) -> piece.move(0, field.height() - 1 - 2 * piece.y())));
        readings.add(flipped.placing((field, piece) -> piece.move(
                0,
                field.height() - 1 - piece.minY() - piece.turnInBox(Turn.HALF).maxY())));
        readings.add(flipping(field -> Board.copyOf(field).stackHeight()));
        for (int rows = compared.empty().height(); rows >= Limits.MIN_SIZE; rows--) {
            int ownRows = rows;
            readings.add(flipping(field -> ownRows));
        }
        return readings;
    }

    private static Reading swapping(String words, Tetromino... types) {
        List<Tetromino> swapped = List.of(types);
        return RIGHT.placing((field, piece) -> swapped.contains(piece.type())
                        ? Piece.of(piece.type().mirror(), piece.orientation(), piece.x(), piece.y())
                        : piece)
                .with(Cause.PIECES_SWAPPED.fault("pieces swapped; the code has " + words));
    }

    private static Reading flipping(ToIntFunction<Playfield> rows) {
        return new Reading(Map.of(), field -> new Flipped(field, rows.applyAsInt(field)), RIGHT.pieces, RIGHT.turns)
                .with(UPSIDE_DOWN);
    }

    private record Flipped(Playfield field, int rows) implements FieldView {
        @Override
        public boolean isSolid(int x, int y) {
            return field.isSolid(x, y >= 0 && y < rows ? rows - 1 - y : y);
        }
    }

    /** Returns the piece on the same cells of a field that is upside down. */
    private static Piece reflected(Playfield field, Piece piece) {
        Orientation facing = piece.orientation().mirror().turn(Turn.HALF);
        return Piece.ofBounds(piece.type().mirror(), facing, piece.minX(), field.height() - 1 - piece.maxY());
    }

    /** Finds for each shape the nearest offset at which its cells were free after every turn into it. */
    private static Optional<Reading> shifted(Evidence evidence) {
        Map<Piece, List<Seen>> byShape = new LinkedHashMap<>();
        evidence.all()
                .filter(seen -> !seen.end().equals(seen.start()))
                .forEach(seen -> byShape.computeIfAbsent(shapeOf(seen.end()), key -> new ArrayList<>())
                        .add(seen));
        Map<Piece, Offset> shifts = new LinkedHashMap<>();
        // An O ends on the cells that it began on, which are free anyway, so a shift already found is tried first.
        byShape.forEach((shape, turns) -> Stream.concat(
                        shifts.values().stream().distinct(), Kicks.within(LONGEST_SHIFT).stream())
                .filter(shift -> turns.stream()
                        .allMatch(seen ->
                                Collision.lowestOverlap(seen.field(), seen.end().move(shift)) == Collision.NO_LIMIT))
                .findFirst()
                .ifPresent(shift -> shifts.put(shape, shift)));
        if (shifts.values().stream().allMatch(Offset.ZERO::equals)) {
            return Optional.empty();
        }
        // A shape that is only ever a start is taken to be shifted as the rest of its type are.
        Map<Tetromino, Offset> ofTypes = new EnumMap<>(Tetromino.class);
        shifts.forEach((shape, shift) -> ofTypes.merge(shape.type(), shift, (a, b) -> a.equals(b) ? a : Offset.ZERO));
        return Optional.of(RIGHT.placing((field, piece) -> piece.move(
                        shifts.getOrDefault(shapeOf(piece), ofTypes.getOrDefault(piece.type(), Offset.ZERO))))
                .with(Cause.CENTRE_SHIFTED
                        .fault("centre shifted for {}; the code looks for the piece's cells beside where they are, as"
                                + " when a box's corner is taken for the centre")
                        .costing(Fault.WITH_A_NUMBER)));
    }

    private static Piece shapeOf(Piece piece) {
        return piece.move(-piece.x(), -piece.y());
    }

    Set<Fault> faults() {
        return places.keySet();
    }

    private Reading with(Fault fault) {
        return new Reading(Map.of(fault, EnumSet.allOf(Tetromino.class)), fields, pieces, turns);
    }

    private Reading only(Set<Tetromino> types) {
        return new Reading(
                faults().stream().collect(toMap(fault -> fault, fault -> types)),
                fields,
                (field, piece) -> types.contains(piece.type()) ? pieces.apply(field, piece) : piece,
                (type, turn) -> types.contains(type) ? turns.apply(type, turn) : turn);
    }

    private Reading placing(BiFunction<Playfield, Piece, Piece> other) {
        return new Reading(places, fields, other, turns);
    }

    private Reading turning(UnaryOperator<Turn> other) {
        return new Reading(places, fields, pieces, (type, turn) -> other.apply(turn));
    }

    private Reading and(Reading ofTheTurn) {
        Map<Fault, Set<Tetromino>> both = new LinkedHashMap<>(places);
        both.putAll(ofTheTurn.places);
        return new Reading(both, fields, pieces, (type, turn) -> turns.apply(type, ofTheTurn.turns.apply(type, turn)));
    }

    Seen apply(Seen seen) {
        Playfield field = seen.field();
        return new Seen(
                fields.apply(field),
                pieces.apply(field, seen.start()),
                turns.apply(seen.start().type(), seen.turn()),
                seen.result(),
                pieces.apply(field, seen.end()));
    }

    /** Returns the transition that the code makes when it is asked for one. */
    Transition apply(Transition row) {
        Piece piece = pieces.apply(Board.empty(), Piece.of(row.type(), row.from(), 0, 0));
        return new Transition(piece.type(), piece.orientation(), turns.apply(row.type(), row.turn()));
    }
}
