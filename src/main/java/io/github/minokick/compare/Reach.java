package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.ReportAccess;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.moves.KeyPath;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * How much systems differ in play: the placements that one reaches and another does not. A {@link Comparison} tells
 * whether two systems can differ; this tells how often it matters. It is immutable.
 *
 * <pre>{@code
 * Reach reach = Reach.of(List.of(RotationSystems.srs(), mySystem));
 * double share = (double) reach.gap(0, 1).differingPositions() / reach.positions();
 * System.out.println(reach);
 * }</pre>
 *
 * <p>A position is a board and one of the seven types. The piece starts at each system's own spawn and moves under soft
 * drop. A placement is a set of cells, whichever way the piece faces. A blocked spawn has no placements.
 */
public final class Reach {
    private static final int MAX_SYSTEMS = 64;

    static {
        ReportAccess.open(Reach.class, reach -> reach.report);
    }

    /**
     * What one system reaches and another does not.
     *
     * @param first the system that reaches the placements
     * @param second the system that does not
     * @param placements how many such placements there are, over all positions
     * @param positions how many positions have at least one
     * @param differingPositions how many positions have a placement that only one of the two reaches, either one
     * @param simplest the placement with the fewest keys, and among those the one with the fewest filled cells on its
     *     board; empty if there are no such placements
     */
    public record Gap(
            RotationSystem first,
            RotationSystem second,
            long placements,
            long positions,
            long differingPositions,
            Optional<Example> simplest) {}

    /**
     * A placement, and how the first system of a {@link Gap} gets there.
     *
     * @param board the board before the piece locks
     * @param start where that system spawns the piece
     * @param path the fewest keys, and where they leave the piece
     */
    public record Example(Board board, Piece start, KeyPath path) {}

    private final int systems;
    private final long positions;
    private final List<Gap> gaps;

    /** Made at once, since it asks the systems, and they may answer otherwise later. */
    private final List<Block> report;

    private Reach(List<RotationSystem> systems, ReachTally tally) {
        this.systems = systems.size();
        this.positions = tally.positions();
        this.gaps = tally.gaps();
        this.report = new ReachContent(systems, positions, gaps).blocks();
    }

    /**
     * Measures the systems on the {@linkplain #playedBoards boards from play}.
     *
     * @throws BadInputException as {@link #of(List, Iterable)} does
     */
    public static Reach of(List<? extends RotationSystem> systems) {
        return of(systems, playedBoards());
    }

    /**
     * Measures the systems on the given boards, which may be of any sizes. They are read once, and not kept.
     *
     * @throws BadInputException unless there are 2 to 64 systems, or if a
     *     {@link io.github.minokick.moves.MoveGenerator} refuses one
     * @throws CancellationException if the thread is interrupted; it stays interrupted
     */
    public static Reach of(List<? extends RotationSystem> systems, Iterable<Board> boards) {
        Limits.check("the number of systems", systems.size(), 2, MAX_SYSTEMS);
        List<RotationSystem> copy = List.copyOf(systems);
        ReachTally tally = new ReachTally(copy);
        for (Board board : boards) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("measuring reach was interrupted");
            }
            tally.add(requireNonNull(board, "board"));
        }
        return new Reach(copy, tally);
    }

    /**
     * Returns 2,000 boards, 10x40, from seeded games of a casual player who makes mistakes and receives garbage. They are
     * the same on every platform.
     */
    public static List<Board> playedBoards() {
        return ReachBoards.PLAYED;
    }

    /** Returns the number of positions: seven for each board. */
    public long positions() {
        return positions;
    }

    /** Returns a gap for each ordered pair of the systems: (0, 1), (0, 2), ... (1, 0), (1, 2) and so on. */
    public List<Gap> gaps() {
        return gaps;
    }

    /**
     * Returns what the system at one index reaches and the system at another does not.
     *
     * @throws BadInputException if an index is out of range, or both are the same
     */
    public Gap gap(int first, int second) {
        Limits.check("the first index", first, 0, systems - 1);
        Limits.check("the second index", second, 0, systems - 1);
        if (first == second) {
            throw new BadInputException("both indexes are " + first + "; use those of two different systems");
        }
        return gaps.get(first * (systems - 1) + (second < first ? second : second - 1));
    }

    /** Returns the report: the matrices, and each pair's simplest placement, drawn with its keys. */
    @Override
    public String toString() {
        return TextLayout.of(report);
    }
}
