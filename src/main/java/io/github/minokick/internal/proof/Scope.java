package io.github.minokick.internal.proof;

import static java.util.Objects.requireNonNull;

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
public record Scope(
        TestField field,
        Set<Tetromino> types,
        Set<Turn> chosenTurns,
        Match match,
        int samples,
        DoubleConsumer progress) {
    private static final int MAX_SAMPLES = 1_000_000;
    private static final int MAX_COLUMNS_FOR_GUESSES = 24;
    private static final int MAX_ROWS_FOR_GUESSES = 64;
    private static final int MAX_SAMPLES_FOR_GUESSES = 200;

    public static final Scope DEFAULT =
            new Scope(TestField.STANDARD, EnumSet.allOf(Tetromino.class), Set.of(), Match.PIECES, 2_000, done -> {});

    public Scope withField(TestField other) {
        return new Scope(other, types, chosenTurns, match, samples, progress);
    }

    public Scope withField(int width, int height) {
        return withField(field.resized(width, height));
    }

    public Scope withOpenTop() {
        return withField(new TestField(field.width(), field.rows(), true));
    }

    public Scope withSpareRows(int count) {
        return withField(field.withSpareRows(count));
    }

    public Scope withPieces(Tetromino first, Tetromino... rest) {
        return new Scope(field, EnumSet.of(first, rest), chosenTurns, match, samples, progress);
    }

    public Scope withTurns(Turn first, Turn... rest) {
        return new Scope(field, types, EnumSet.of(first, rest), match, samples, progress);
    }

    public Scope byCells() {
        return new Scope(field, types, chosenTurns, Match.CELLS, samples, progress);
    }

    public Scope withSamples(int count) {
        Limits.check("the number of samples", count, 0, MAX_SAMPLES);
        return new Scope(field, types, chosenTurns, match, count, progress);
    }

    public Scope withProgress(DoubleConsumer listener) {
        return new Scope(field, types, chosenTurns, match, samples, requireNonNull(listener, "listener"));
    }

    /** Returns a scope for checking guesses: few samples, on a field no larger than is needed to show a cause. */
    public Scope forGuesses() {
        return withField(Math.min(field.width(), MAX_COLUMNS_FOR_GUESSES), Math.min(field.rows(), MAX_ROWS_FOR_GUESSES))
                .withSamples(Math.min(samples, MAX_SAMPLES_FOR_GUESSES));
    }

    /** Returns the scope of one part of the work, whose progress runs between two shares of the whole. */
    public Scope part(double from, double to) {
        return withProgress(done -> progress.accept(from + done * (to - from)));
    }

    public Set<Turn> turns() {
        return chosenTurns.isEmpty() ? Turns.ALL : chosenTurns;
    }

    /**
     * Returns the chosen turns that a system has. A lambda cannot declare a half turn, so it is credited with one that
     * it makes, if the user named it or it is expected. It is not asked otherwise, since it need not know of any.
     */
    public Set<Turn> turnsOf(RotationSystem system, Set<Turn> expected) {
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
                .anyMatch(row -> Call.inTheOpen(system, field, row).piece().orientation() == row.to());
    }

    /** Returns the chosen transitions among those of the given turns. */
    public List<Transition> transitions(Set<Turn> available) {
        List<Transition> chosen = new ArrayList<>(Transition.all(available));
        chosen.removeIf(transition -> !types.contains(transition.type()) || !turns().contains(transition.turn()));
        return chosen;
    }
}
