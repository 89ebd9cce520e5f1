package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.Limits;
import io.github.minokick.internal.Turns;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** The options that comparisons and laws share. */
record Scope(Board empty, Set<Tetromino> types, Set<Turn> turns, Match match, int samples, DoubleConsumer progress) {
    private static final int MAX_SAMPLES = 1_000_000;

    static final Scope DEFAULT =
            new Scope(Board.empty(), EnumSet.allOf(Tetromino.class), Turns.ALL, Match.PIECES, 2_000, done -> {});

    Scope withField(int width, int height) {
        return new Scope(Board.empty(width, height), types, turns, match, samples, progress);
    }

    Scope withPieces(Tetromino first, Tetromino... rest) {
        return new Scope(empty, EnumSet.of(first, rest), turns, match, samples, progress);
    }

    Scope withTurns(Turn first, Turn... rest) {
        return new Scope(empty, types, EnumSet.of(first, rest), match, samples, progress);
    }

    Scope byCells() {
        return new Scope(empty, types, turns, Match.CELLS, samples, progress);
    }

    Scope withSamples(int count) {
        Limits.check("the number of samples", count, 0, MAX_SAMPLES);
        return new Scope(empty, types, turns, match, count, progress);
    }

    Scope withProgress(DoubleConsumer listener) {
        return new Scope(empty, types, turns, match, samples, requireNonNull(listener, "listener"));
    }

    /** Returns the scope of one step of the work, whose progress runs between two shares of the whole. */
    Scope part(double from, double to) {
        return withProgress(done -> progress.accept(from + done * (to - from)));
    }

    /** Returns the chosen transitions among those of the given turns. */
    List<Transition> transitions(Set<Turn> available) {
        List<Transition> chosen = new ArrayList<>(Transition.all(available));
        chosen.removeIf(transition -> !types.contains(transition.type()) || !turns.contains(transition.turn()));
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

    /** Returns a phrase such as "on a 10x40 field". */
    String describe() {
        return "on a " + empty.width() + "x" + empty.height() + " field" + (match == Match.CELLS ? ", by cells" : "")
                + (turns.equals(Turns.ALL)
                        ? ""
                        : ", for " + Words.spaced(turns.stream().map(Turn::id).toList()) + " only");
    }
}
