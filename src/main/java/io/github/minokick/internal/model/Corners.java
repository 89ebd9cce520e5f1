package io.github.minokick.internal.model;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import java.util.ArrayList;
import java.util.List;

/** The cells around a piece that corner rules count, relative to its centre. They turn with the piece. */
public final class Corners {
    private static final List<List<Offset>> BY_SHAPE = new ArrayList<>();

    static {
        for (Tetromino type : Tetromino.values()) {
            List<Offset> cells = facingNorth(type);
            for (int turns = 0; turns < Orientation.values().length; turns++) {
                BY_SHAPE.add(List.copyOf(cells));
                cells = cells.stream()
                        .map(cell -> new Offset(cell.dy(), -cell.dx()))
                        .collect(toList());
            }
        }
    }

    private Corners() {}

    /** T's two front corners come first. Those of J, L, S and Z are TETR.IO's, for its handheld rule. */
    private static List<Offset> facingNorth(Tetromino type) {
        return switch (type) {
            case T -> List.of(new Offset(-1, 1), new Offset(1, 1), new Offset(1, -1), new Offset(-1, -1));
            case J -> List.of(new Offset(0, 1), new Offset(1, 1), new Offset(1, -1), new Offset(-1, -1));
            case L -> List.of(new Offset(-1, 1), new Offset(0, 1), new Offset(1, -1), new Offset(-1, -1));
            case S -> List.of(new Offset(-1, 1), new Offset(2, 1), new Offset(1, 0), new Offset(-2, 0));
            case Z -> List.of(new Offset(-2, 1), new Offset(1, 1), new Offset(2, 0), new Offset(-1, 0));
            case I, O -> List.of();
        };
    }

    public static List<Offset> of(Tetromino type, Orientation orientation) {
        return BY_SHAPE.get(Shapes.of(type, orientation));
    }

    public static boolean threeAreSolid(Playfield field, Piece piece) {
        List<Offset> corners = of(piece.type(), piece.orientation());
        return countSolid(field, piece, corners, corners.size()) >= 3;
    }

    public static boolean bothInFrontAreSolid(Playfield field, Piece t) {
        return countSolid(field, t, of(Tetromino.T, t.orientation()), 2) == 2;
    }

    private static int countSolid(Playfield field, Piece piece, List<Offset> corners, int howMany) {
        int solid = 0;
        for (int i = 0; i < howMany; i++) {
            Offset corner = corners.get(i);
            solid += field.isSolid(piece.x() + corner.dx(), piece.y() + corner.dy()) ? 1 : 0;
        }
        return solid;
    }
}
