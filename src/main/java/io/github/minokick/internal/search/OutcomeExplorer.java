package io.github.minokick.internal.search;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.search.TurnOutcomes.Outcome;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link TurnOutcomes} of a system that has no table. It is a playfield that answers each question about its
 * inside both ways, in turn, so the system takes every branch from every start. Some of those answers fit no real
 * board, which can only add outcomes.
 */
final class OutcomeExplorer implements Playfield {
    /** Code that reads single cells has too many branches, and is given up after some milliseconds. */
    private static final int MAX_CALLS = 400_000;

    private static final int MAX_BRANCHES_PER_TURN = 512;
    private static final int MAX_OUTCOMES = 512;

    private final RotationSystem system;
    private final Board empty;
    private final Set<Outcome> outcomes = new HashSet<>();
    private int calls;

    /** Bit n is set if question n is answered as blocked. */
    private long blocked;

    private int asked;

    private OutcomeExplorer(RotationSystem system, int width, int height) {
        this.system = system;
        this.empty = Board.empty(width, height);
    }

    /** Returns null if the system has state or too many branches, or does not work on this kind of playfield. */
    static @Nullable TurnOutcomes explore(RotationSystem system, Tetromino type, int width, int height) {
        OutcomeExplorer explorer = new OutcomeExplorer(system, width, height);
        FitMap fits = FitMap.of(explorer.empty, type);
        try {
            for (int word = 0; word < fits.words(); word++) {
                for (long left = fits.word(word); left != 0; left &= left - 1) {
                    for (Turn turn : system.turns()) {
                        if (!explorer.takeEveryBranch(fits.piece(word << 6 | Long.numberOfTrailingZeros(left)), turn)) {
                            return null;
                        }
                    }
                }
            }
        } catch (RuntimeException | AssertionError e) {
            // A cast to Board, say. If it also fails on a real board, the search reports that.
            return null;
        }
        return new TurnOutcomes(explorer.outcomes);
    }

    private boolean takeEveryBranch(Piece start, Turn turn) {
        blocked = 0;
        for (int branch = 0; branch < MAX_BRANCHES_PER_TURN && calls++ < MAX_CALLS; branch++) {
            asked = 0;
            Rotation rotation = system.rotate(this, start, turn);
            // A system that remembers its answers for a playfield does not come back to the question that changed.
            boolean skippedAQuestion = blocked >>> asked != 0;
            if (skippedAQuestion || !system.equals(system.after(rotation)) || outcomes.size() > MAX_OUTCOMES) {
                return false;
            }
            if (rotation.turned()) {
                Outcome outcome = Outcome.of(turn, start, rotation.piece());
                if (Math.max(Math.abs(outcome.dx()), Math.abs(outcome.dy())) > Limits.MAX_OFFSET) {
                    return false;
                }
                outcomes.add(outcome);
            }
            // The last question that was answered as free is now blocked, and all after it are open again.
            long lastFree = Long.highestOneBit(~blocked & ((1L << asked) - 1));
            if (lastFree == 0) {
                return true;
            }
            blocked = (blocked & (lastFree - 1)) | lastFree;
        }
        return false;
    }

    private boolean answersBlocked() {
        if (asked == Long.SIZE - 1) {
            throw new IllegalStateException("too many questions to answer both ways");
        }
        return (blocked >>> asked++ & 1) != 0;
    }

    @Override
    public int width() {
        return empty.width();
    }

    @Override
    public int height() {
        return empty.height();
    }

    @Override
    public boolean isSolid(int x, int y) {
        return empty.isSolid(x, y) || answersBlocked();
    }

    @Override
    public boolean fits(Piece piece) {
        return empty.fits(piece) && !answersBlocked();
    }
}
