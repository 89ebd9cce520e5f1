package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.joining;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Turn;
import java.util.Collection;
import java.util.List;

/** An edge of the field. */
enum Side {
    LEFT("the left wall", new Offset(1, 0)),
    RIGHT("the right wall", new Offset(-1, 0)),
    FLOOR("the floor", new Offset(0, 1)),
    TOP("the top", new Offset(0, -1));

    static final List<Side> ALL = List.of(values());

    private final String words;
    private final int inwardX;
    private final int inwardY;

    Side(String words, Offset inward) {
        this.words = words;
        inwardX = inward.dx();
        inwardY = inward.dy();
    }

    /** Returns how many cells a piece sticks out here, or as a negative number, how many it has to spare. */
    int overhang(Piece piece, Playfield field) {
        return switch (this) {
            case LEFT -> -piece.minX();
            case RIGHT -> piece.maxX() + 1 - field.width();
            case FLOOR -> -piece.minY();
            case TOP -> piece.maxY() + 1 - field.height();
        };
    }

    /** Returns the same for the box in which the piece turns. */
    int overhangOfBox(Piece piece, Playfield field) {
        return Math.max(overhang(piece, field), overhang(piece.turnInBox(Turn.HALF), field));
    }

    Offset inward(int cells) {
        return new Offset(inwardX * cells, inwardY * cells);
    }

    static String words(Collection<Side> sides) {
        return ALL.stream().filter(sides::contains).map(side -> side.words).collect(joining(" or "));
    }
}
