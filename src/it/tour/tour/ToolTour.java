package tour;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.KickCases;
import io.github.minokick.compare.Laws;
import io.github.minokick.compare.Reach;
import io.github.minokick.compare.Trace;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.format.KickFile;
import io.github.minokick.format.Svg;
import io.github.minokick.moves.DropRule;
import io.github.minokick.moves.MoveGenerator;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.Arrays;
import java.util.List;

/** The tour of the compare, format and moves packages. */
final class ToolTour {
    private static final Board SLOT = Board.parse("XX......../X...XXXXXX/XX.XXXXXXX");
    private static final RotationSystem SRS = RotationSystems.srs();

    private final Tour tour;

    ToolTour(Tour tour) {
        this.tour = tour;
    }

    void run() {
        comparisons();
        formats();
        moves();
    }

    private void comparisons() {
        RotationSystem forwarder = (field, piece, turn) -> SRS.rotate(field, piece, turn);
        Comparison.of(SRS, forwarder).withPieces(Tetromino.T).verify();
        tour.note(Comparison.of(SRS, RotationSystems.srsIfChain()).report());
        tour.note(Laws.of(RotationSystems.wallOffset()).withPieces(Tetromino.I).report());
        tour.note(Comparison.of(SRS, (field, piece, turn) -> SRS.rotate(field, piece, turn.opposite()))
                .withPieces(Tetromino.T)
                .report());
        KickCases.of(SRS).stream().limit(50).forEach(tour::note);
        List<Board> played = Reach.playedBoards().subList(0, 20);
        tour.note(Reach.of(Arrays.asList(SRS, RotationSystems.wallOffset()), played));
        tour.note(Trace.of(SRS, SLOT, Piece.parse("I:north:5:2"), Turn.CLOCKWISE));
    }

    private void formats() {
        for (RotationSystem system : RotationSystems.all()) {
            if (system instanceof KickTable) {
                String file = KickFile.print((KickTable) system);
                tour.note(file, KickFile.parse(system.name(), file).equals(system));
            }
        }
        FumenPage page =
                FumenPage.of(SLOT).withPiece(Piece.parse("T:south:2:1")).withComment("\u7832 <b>");
        tour.note(Fumen.of(page, page.next()), Svg.of(page).withTitle("slot"));
    }

    private void moves() {
        for (RotationSystem system : Arrays.asList(SRS, RotationSystems.arsTi())) {
            for (DropRule rule : DropRule.values()) {
                MoveGenerator generator =
                        MoveGenerator.of(system).withDropRule(rule).withSpinRule(SpinRules.tSpin());
                Piece start = system.spawn(Tetromino.T, SLOT);
                tour.note(generator.placements(SLOT, start), generator.paths(SLOT, start));
                tour.note(generator.finessePaths(SLOT, start));
            }
        }
    }
}
