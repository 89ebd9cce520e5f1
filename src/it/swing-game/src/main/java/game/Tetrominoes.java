package game;

import io.github.minokick.Grid;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.List;

/** The seven usual pieces, under any system of the catalogue. */
final class Tetrominoes implements Mode {
    private final List<RotationSystem> systems = RotationSystems.all();
    private final Grid grid;

    private int chosen;
    private RotationSystem current;
    private Piece piece;
    private Spin spin;

    Tetrominoes(Grid grid) {
        this.grid = grid;
    }

    @Override
    public int kinds() {
        return Tetromino.values().length;
    }

    @Override
    public List<Grid.Square> preview(int kind) {
        Piece next = systems.get(chosen).spawn(Tetromino.values()[kind], grid);
        return grid.squares(grid.piece(next.type(), next.orientation(), 0, 0));
    }

    @Override
    public void spawn(int kind) {
        current = systems.get(chosen);
        piece = current.spawn(Tetromino.values()[kind], grid);
        spin = Spin.NONE;
    }

    @Override
    public String turn(Turn turn) {
        Rotation rotation = current.rotate(grid, piece, turn);
        current = current.after(rotation);
        piece = rotation.piece();
        if (!rotation.turned()) {
            return " blocked";
        }
        spin = SpinRules.tSpin().judge(grid, rotation);
        return rotation.kick().map(kick -> ", kick " + kick).orElse("");
    }

    @Override
    public boolean move(int columns, int rows) {
        Piece moved = grid.move(piece, columns, rows);
        if (!grid.fits(moved)) {
            return false;
        }
        piece = moved;
        spin = Spin.NONE;
        return true;
    }

    @Override
    public boolean fits() {
        return grid.fits(piece);
    }

    @Override
    public List<Grid.Square> falling() {
        return grid.squares(piece);
    }

    @Override
    public List<Grid.Square> ghost() {
        return grid.squares(grid.drop(piece));
    }

    /** A piece that can still fall has no spin, so a hard drop need not reset the verdict. */
    @Override
    public String spin() {
        return switch (spin) {
            case FULL -> "T-spin";
            case MINI -> "T-spin mini";
            case NONE -> "";
        };
    }

    @Override
    public void switchSystem(int step) {
        chosen = Math.floorMod(chosen + step, systems.size());
        current = systems.get(chosen);
    }

    @Override
    public String systemName() {
        return systems.get(chosen).name();
    }
}
