package tour;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Grid;
import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.polyomino.PolyPiece;
import io.github.minokick.polyomino.PolySystem;
import io.github.minokick.polyomino.PolySystems;
import io.github.minokick.polyomino.Polyomino;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The tour of the packages that a game uses. */
final class GameTour {
    private final Tour tour;
    private int seed = 1;

    GameTour(Tour tour) {
        this.tour = tour;
    }

    void run() {
        values();
        shapes();
        errors();
        List<RotationSystem> systems = new ArrayList<>(RotationSystems.all());
        systems.add(table());
        systems.add(RotationSystems.withUndo(RotationSystems.arsTi()));
        systems.add(RotationSystems.withoutUpwardKicks(RotationSystems.srs()));
        systems.add(RotationSystems.withUpwardKickLimit(RotationSystems.srsIfChain(), 1));
        systems.add((field, piece, turn) -> field.fits(piece.turnInBox(turn))
                ? Rotation.of(piece, piece.turnInBox(turn))
                        .withKick(0, Offset.ZERO)
                        .withSpinUpgrade()
                : Rotation.blocked(piece));
        for (RotationSystem system : systems) {
            for (int width : new int[] {4, 10, 33, 64}) {
                play(system, Board.empty(width, 12));
            }
        }
    }

    private void values() {
        Board board =
                Board.parse("\uFEFF|XX..|\r\n|X...|\r\n+----+").withFilled(3, 0).withEmpty(0, 1);
        Piece piece = Piece.parse("l:R:2:2");
        tour.note(board, board.mirror(), board.draw(piece), board.equals(Board.copyOf(board)), Board.empty());
        tour.note(
                piece.cells(),
                piece.mirror(board),
                piece.move(new Offset(1, 2).plus(Offset.ZERO).negate()));
        tour.note(Piece.ofBounds(Tetromino.I, Orientation.WEST.mirror(), 1, 1), piece.maxX(), piece.maxY());
        Grid.Filled corner = (column, row) -> column + row == 0;
        for (Grid grid : Arrays.asList(Playfield.yUp(6, 8, corner), Playfield.yDown(6, 8, corner))) {
            Piece moved = grid.move(grid.piece(Tetromino.S, Orientation.EAST, 1, 2), 1, 1);
            tour.note(
                    grid.minColumn(moved),
                    grid.minRow(moved),
                    text(grid.squares(grid.drop(moved))),
                    Board.copyOf(grid));
        }
        Grid open = Playfield.yDown(10, 20, corner).withSpareRows(4);
        Piece boxed = open.pieceInBox(Tetromino.T, Orientation.ofQuarterTurns(5), 3, -1);
        tour.note(open.boxColumn(open.slideLeft(boxed)), open.boxRow(boxed), text(open.squares(boxed)));
        tour.note(
                Arrays.toString(board.columnHeights()),
                board.holes(),
                board.withGarbage(2, 1).longHash());
        tour.note(RotationSystems.named("srs+strict-upward-kicks-1+undo").name());
        for (SpinRule rule : SpinRules.all()) {
            tour.note(rule.name());
        }
    }

    private void shapes() {
        Grid grid = Playfield.yDown(12, 20, (column, row) -> row == 19).withSpareRows(4);
        Polyomino drawn = Polyomino.inBox("U", "X.X/XXX/...");
        PolySystem system = PolySystems.trs().withKicksOf(drawn.scale(2), RotationSystems.srs(), Tetromino.T);
        for (Polyomino shape : system.shapes()) {
            PolyPiece landed = system.spawn(shape, grid).drop(grid);
            PolyPiece turned = system.rotate(grid, landed, Turn.CLOCKWISE).piece();
            tour.note(
                    PolyPiece.parse(turned.toString()), text(turned.squares(grid)), turned.placeOn(Board.copyOf(grid)));
        }
    }

    private void errors() {
        List<Runnable> mistakes = Arrays.asList(
                () -> Board.parse("XX..\nX"),
                () -> Board.parse("XX\u200E."),
                () -> Board.empty(65, 4),
                () -> Board.empty().place(Piece.parse("T:north:0:0")),
                () -> Piece.parse("T:north:99999999999:0"),
                () -> Piece.parse("T:north:1:0").move(Integer.MAX_VALUE, 0),
                () -> RotationSystems.named("sRs-puls"),
                () -> SpinRules.named("tspin"),
                () -> KickTable.builder("empty", YAxis.UP).build());
        for (Runnable mistake : mistakes) {
            try {
                mistake.run();
                throw new IllegalStateException("mistake " + mistakes.indexOf(mistake) + " was accepted");
            } catch (BadInputException e) {
                tour.note(e.getMessage());
            }
        }
    }

    private KickTable table() {
        Transition flip = new Transition(Tetromino.T, Orientation.NORTH, Turn.HALF);
        KickTable table = RotationSystems.srs().toBuilder("mine", YAxis.DOWN)
                .offsets("J", "(0,0) (0,0)", "(0,0) (1,0)", "(0,0) (0,0)", "(0,0) (-1,0)")
                .frame("L", "(0,0) (0,0) (0,1) (0,0)")
                .upgradeSpin("L", "cw", 2)
                .kicks("IJLSTZ", "180", "(0,0) (0,-1)")
                .kicks("I", "180", new int[][] {{0, 0}, {1, 0}})
                .kicks(flip, Arrays.asList(Offset.ZERO, new Offset(-1, 1)))
                .baseShift(flip, new Offset(0, 1))
                .upgradeSpin(flip, 1)
                .spawn(Piece.parse("T:south:4:19"))
                .build();
        tour.note(table, table.kicks(flip), table.baseShift(flip), table.upgradesSpin(flip, 1), table.turns());
        tour.note(
                Transition.parse(flip.toString()).opposite(),
                Transition.all(table.turns()).size(),
                flip.to());
        return table;
    }

    /** Drops pieces at random and turns them where they land, so that rows fill and clear at every width. */
    private void play(RotationSystem system, Board empty) {
        Board board = empty;
        Set<Object> seen = new HashSet<>();
        for (int count = 0; count < 60; count++) {
            Piece piece = system.spawn(Tetromino.values()[next(7)], board, 9);
            piece = board.drop(piece.move(next(board.width()) - piece.minX(), 0));
            RotationSystem current = system;
            for (int turns = 0; turns < 3; turns++) {
                Rotation rotation = current.rotate(board, piece, Turn.values()[next(3)]);
                current = current.after(rotation);
                piece = rotation.piece();
                seen.addAll(Arrays.asList(rotation, current, piece, board));
                tour.note(rotation, rotation.test().orElse(-1), rotation.kick().isPresent(), rotation.upgradesSpin());
            }
            board = board.fits(piece) ? board.place(board.drop(piece)) : board;
            for (int x = 0; count % 20 == 19 && x < board.width(); x++) {
                board = board.withFilled(x, 1);
            }
            tour.note(board.fullRows(), board.filledCells(), board.stackHeight());
            board = board.clearFullRows();
        }
        tour.note(system.name(), board, board.mirror(), seen.size());
    }

    /** D8 and R8 print a nested record's name in their own way. */
    private static String text(List<Grid.Square> squares) {
        return squares.stream()
                .map(square -> square.column() + "," + square.row())
                .collect(Collectors.joining(" "));
    }

    /** TeaVM's Random does not give the JVM's numbers. */
    private int next(int bound) {
        seed = (seed * 75 + 74) % 65_537;
        return seed % bound;
    }
}
