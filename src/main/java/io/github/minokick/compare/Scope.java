package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;

/**
 * The options that comparisons and laws share.
 *
 * @param chosenTurns the turns that the user named; empty for all that the systems have
 */
record Scope(
        Board empty, Set<Tetromino> types, Set<Turn> chosenTurns, Match match, int samples, DoubleConsumer progress) {
    private static final int MAX_SAMPLES = 1_000_000;

    static final Scope DEFAULT =
            new Scope(Board.empty(), EnumSet.allOf(Tetromino.class), Set.of(), Match.PIECES, 2_000, done -> {});

    Scope withField(int width, int height) {
        return new Scope(Board.empty(width, height), types, chosenTurns, match, samples, progress);
    }

    Scope withPieces(Tetromino first, Tetromino... rest) {
        return new Scope(empty, EnumSet.of(first, rest), chosenTurns, match, samples, progress);
    }

    Scope withTurns(Turn first, Turn... rest) {
        return new Scope(empty, types, EnumSet.of(first, rest), match, samples, progress);
    }

    Scope byCells() {
        return new Scope(empty, types, chosenTurns, Match.CELLS, samples, progress);
    }

    Scope withSamples(int count) {
        Limits.check("the number of samples", count, 0, MAX_SAMPLES);
        return new Scope(empty, types, chosenTurns, match, count, progress);
    }

    Scope withProgress(DoubleConsumer listener) {
        return new Scope(empty, types, chosenTurns, match, samples, requireNonNull(listener, "listener"));
    }

    /** Returns the scope of one step of the work, whose progress runs between two shares of the whole. */
    Scope part(double from, double to) {
        return withProgress(done -> progress.accept(from + done * (to - from)));
    }

    Set<Turn> turns() {
        return chosenTurns.isEmpty() ? Turns.ALL : chosenTurns;
    }

    /**
     * Returns the chosen turns that a system has. A lambda cannot declare a half turn, so it is credited with one that
     * it makes, if the user named it or it is expected. It is not asked otherwise, since it need not know of any.
     */
    Set<Turn> turnsOf(RotationSystem system, Set<Turn> expected) {
        Set<Turn> turns = EnumSet.noneOf(Turn.class);
        for (Turn turn : turns()) {
            boolean wanted = chosenTurns.contains(turn) || expected.contains(turn);
            if (system.turns().contains(turn) || (wanted && makes(system, turn))) {
                turns.add(turn);
            }
        }
        return turns;
    }

    private boolean makes(RotationSystem system, Turn turn) {
        return Transition.all(Set.of(turn)).stream()
                .anyMatch(transition -> Call.of(system, empty, openStart(transition), turn)
                                .piece()
                                .orientation()
                        == transition.to());
    }

    /** Returns the chosen transitions among those of the given turns. */
    List<Transition> transitions(Set<Turn> available) {
        List<Transition> chosen = new ArrayList<>(Transition.all(available));
        chosen.removeIf(transition -> !types.contains(transition.type()) || !turns().contains(transition.turn()));
        return chosen;
    }

    /** Returns every position inside the field, lowest first, so that the first counterexample is a low one. */
    List<Piece> starts(Transition transition) {
        List<Piece> starts = new ArrayList<>();
        for (int y = 0; y < empty.height(); y++) {
            for (int x = 0; x < empty.width(); x++) {
                Piece start = Piece.ofBounds(transition.type(), transition.from(), x, y);
                if (empty.fits(start)) {
                    starts.add(start);
                }
            }
        }
        return starts;
    }

    /** Returns a start with room to kick on every side, yet low enough for short board text. */
    Piece openStart(Transition transition) {
        Piece corner = Piece.ofBounds(transition.type(), transition.from(), 0, 0);
        return corner.move(
                (empty.width() - 1 - corner.maxX()) / 2, Math.min(6, (empty.height() - 1 - corner.maxY()) / 2));
    }

    /** Returns a phrase such as "on a 10x40 field", which names of the chosen turns only those that were covered. */
    String describe(Set<Turn> covered) {
        List<Object> only = new ArrayList<>(types.equals(DEFAULT.types) ? List.of() : types);
        chosenTurns.stream().filter(covered::contains).map(Turn::id).forEach(only::add);
        return "on a " + empty.width() + "x" + empty.height() + " field" + (match == Match.CELLS ? ", by cells" : "")
                + (only.isEmpty() ? "" : ", for " + Words.spaced(only) + " only");
    }
}
