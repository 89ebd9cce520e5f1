package io.github.minokick.internal.kernel;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.kernel.PieceRules.Turning;
import io.github.minokick.internal.model.Corners;
import io.github.minokick.spin.Criterion;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinDeclaration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What an exact {@link SpinDeclaration} says of the turns of one type. It is asked about each case, so no criterion is
 * written a second time in bits.
 */
final class SpinVerdicts {
    /** A case has a bit for each corner that is solid, and above them one for an immobile piece. */
    static final int MAX_CORNERS = 4;

    /** How far from the centre a corner may be, on each axis. */
    static final int REACH = 2;

    private static final int CASES = 2 << MAX_CORNERS;
    private static final int CENTRE = 8;
    private static final List<Offset> ESCAPES = List.of(new Offset(0, 1), new Offset(-1, 0), new Offset(1, 0));

    /** Two truth tables, with a bit for each case: whether it is any spin, and whether a full one. */
    record Verdict(int spins, int fullSpins) {}

    private SpinVerdicts() {}

    /** Returns the verdict for each test. */
    static List<Verdict> of(SpinDeclaration rule, Tetromino type, Turning turning) {
        Piece end = Piece.of(type, Footprints.orientation(turning.to()), CENTRE, CENTRE);
        List<Playfield> cases = cases(end, countsCorners(rule, type) ? Corners.of(type, end.orientation()) : List.of());
        List<Verdict> verdicts = new ArrayList<>();
        for (int test = 0; test < turning.moves().size(); test++) {
            Piece start = Piece.of(type, Footprints.orientation(turning.from()), CENTRE, CENTRE)
                    .move(turning.list().move(test).negate());
            Rotation rotation = Rotation.of(start, end)
                    .withKick(test, turning.list().kicks().get(test));
            boolean upgrades = turning.list().upgrading().contains(test);
            verdicts.add(judge(rule, cases, upgrades ? rotation.withSpinUpgrade() : rotation));
        }
        return verdicts;
    }

    /** Corners that a rule does not count stay out of its cases, or the kernel would read them to no purpose. */
    private static boolean countsCorners(SpinDeclaration rule, Tetromino type) {
        List<Criterion> others = List.of(Criterion.RESTING_FULL, Criterion.IMMOBILE_MINI, Criterion.IMMOBILE_FULL);
        return !others.containsAll(type == Tetromino.T ? rule.forT() : rule.forOthers());
    }

    private static Verdict judge(SpinDeclaration rule, List<Playfield> cases, Rotation rotation) {
        int spins = 0;
        int fullSpins = 0;
        for (int i = 0; i < CASES; i++) {
            Spin spin = rule.judge(cases.get(i), rotation);
            spins |= spin == Spin.NONE ? 0 : 1 << i;
            fullSpins |= spin == Spin.FULL ? 1 << i : 0;
        }
        return new Verdict(spins, fullSpins);
    }

    /** Returns a field for each case. One that cannot occur, such as a mobile piece held by its corners, gets any. */
    private static List<Playfield> cases(Piece piece, List<Offset> corners) {
        List<Playfield> cases = new ArrayList<>();
        for (int i = 0; i < CASES; i++) {
            Playfield field = enclosing(piece, piece, corners, i);
            for (Offset escape : i < CASES / 2 ? ESCAPES : List.<Offset>of()) {
                Playfield opened = enclosing(piece, piece.move(escape), corners, i);
                field = opened.fits(piece.move(escape)) ? opened : field;
            }
            cases.add(field);
        }
        return cases;
    }

    /** Returns a field with the given corners, which is otherwise solid but for the cells of two pieces. */
    private static Playfield enclosing(Piece piece, Piece moved, List<Offset> corners, int solidCorners) {
        Set<Cell> empty = new HashSet<>(piece.cells());
        empty.addAll(moved.cells());
        for (int i = 0; i < corners.size(); i++) {
            Cell corner = new Cell(
                    CENTRE + corners.get(i).dx(), CENTRE + corners.get(i).dy());
            if ((solidCorners >> i & 1) == 0) {
                empty.add(corner);
            } else {
                empty.remove(corner);
            }
        }
        return Playfield.yUp(2 * CENTRE, 2 * CENTRE, (x, y) -> !empty.contains(new Cell(x, y)));
    }
}
