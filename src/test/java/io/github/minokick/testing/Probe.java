package io.github.minokick.testing;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Learns a system's tests from outside, by asking it to turn on a field where nothing fits. */
public final class Probe implements Playfield {
    private static final int CENTRE = 30;

    private final List<Piece> tried = new ArrayList<>();

    private Probe() {}

    /** Returns the whole movement of the centre at each test; the first is the base shift. */
    public static List<Offset> moves(RotationSystem system, Transition transition) {
        Probe probe = new Probe();
        system.rotate(probe, Piece.of(transition.type(), transition.from(), CENTRE, CENTRE), transition.turn());
        return probe.tried.stream()
                .filter(piece -> piece.orientation() == transition.to())
                .map(piece -> new Offset(piece.x() - CENTRE, piece.y() - CENTRE))
                .toList();
    }

    /** Returns the kicks after the leading (0,0). */
    public static List<Offset> kicks(RotationSystem system, Transition transition) {
        List<Offset> moves = moves(system, transition);
        return moves.stream().skip(1).map(move -> move.minus(moves.get(0))).toList();
    }

    public static String text(List<Offset> offsets) {
        return offsets.stream().map(Offset::toString).collect(Collectors.joining(" "));
    }

    @Override
    public int width() {
        return 2 * CENTRE;
    }

    @Override
    public int height() {
        return 2 * CENTRE;
    }

    @Override
    public boolean isSolid(int x, int y) {
        return true;
    }

    @Override
    public boolean fits(Piece piece) {
        tried.add(piece);
        return false;
    }
}
