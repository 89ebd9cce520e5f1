package game;

import io.github.minokick.Grid;
import io.github.minokick.Orientation;
import io.github.minokick.Turn;
import io.github.minokick.polyomino.PolyPiece;
import io.github.minokick.polyomino.PolyRotation;
import io.github.minokick.polyomino.PolySystem;
import io.github.minokick.polyomino.PolySystems;
import io.github.minokick.polyomino.Polyomino;
import java.util.List;

/** The 18 pentominoes, under either of Techmino's systems. */
final class Pentominoes implements Mode {
    private final List<PolySystem> systems = List.of(PolySystems.trs(), PolySystems.srsTechmino());
    private final List<Polyomino> shapes = PolySystems.trs().shapes().stream()
            .filter(shape -> shape.size() == 5)
            .toList();
    private final Grid grid;

    private int chosen;
    private PolyPiece piece;

    Pentominoes(Grid grid) {
        this.grid = grid;
    }

    @Override
    public int kinds() {
        return shapes.size();
    }

    @Override
    public List<Grid.Square> preview(int kind) {
        return PolyPiece.onGrid(grid, shapes.get(kind), Orientation.NORTH, 0, 0).squares(grid);
    }

    @Override
    public void spawn(int kind) {
        piece = systems.get(chosen).spawn(shapes.get(kind), grid);
    }

    @Override
    public String turn(Turn turn) {
        PolyRotation rotation = systems.get(chosen).rotate(grid, piece, turn);
        piece = rotation.piece();
        return rotation.kick().map(kick -> ", kick " + kick).orElse(" blocked");
    }

    @Override
    public boolean move(int columns, int rows) {
        PolyPiece moved = piece.move(grid, columns, rows);
        if (!moved.fits(grid)) {
            return false;
        }
        piece = moved;
        return true;
    }

    @Override
    public boolean fits() {
        return piece.fits(grid);
    }

    @Override
    public List<Grid.Square> falling() {
        return piece.squares(grid);
    }

    @Override
    public List<Grid.Square> ghost() {
        return piece.drop(grid).squares(grid);
    }

    @Override
    public String spin() {
        return piece.isImmobile(grid) ? piece.shape().name() + "-spin" : "";
    }

    @Override
    public void switchSystem(int step) {
        chosen = Math.floorMod(chosen + step, systems.size());
    }

    @Override
    public String systemName() {
        return systems.get(chosen).name();
    }
}
