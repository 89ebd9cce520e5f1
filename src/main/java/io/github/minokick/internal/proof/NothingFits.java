package io.github.minokick.internal.proof;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.FieldView;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;

/** A field in which no turned piece fits, so that a system runs through its whole list of tests. */
public final class NothingFits implements FieldView {
    private final Board empty;
    private final Piece start;
    private final List<Piece> tried = new ArrayList<>();
    private int questions;

    private NothingFits(Board empty, Piece start) {
        this.empty = empty;
        this.start = start;
    }

    /** Returns the positions that a system asks about, in order. There are none if it does not ask {@code fits}. */
    public static List<Piece> positionsTried(RotationSystem system, Board empty, Piece start, Turn turn) {
        NothingFits field = new NothingFits(empty, start);
        Call call = Call.of(system, field, start, turn);
        return call.failed() || call.rotation().turned() ? List.of() : field.tried;
    }

    @Override
    public Playfield field() {
        return empty;
    }

    @Override
    public boolean fits(Piece piece) {
        if (piece.orientation() == start.orientation()) {
            return empty.fits(piece);
        }
        if (++questions > 2 * Limits.MAX_TESTS || tried.size() == Limits.MAX_TESTS) {
            throw new IllegalStateException("a search without end is not a list of tests");
        }
        // Much code tries the unkicked turn, and then a list that starts with it.
        if (!tried.equals(List.of(piece))) {
            tried.add(piece);
        }
        return false;
    }
}
