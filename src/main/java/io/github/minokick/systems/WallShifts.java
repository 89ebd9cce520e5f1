package io.github.minokick.systems;

import io.github.minokick.Piece;
import io.github.minokick.RotationSystem.Declaration;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.List;

/** What {@link WallOffset} declares. A piece is inside the field, so its box overhangs only where the turn sticks out. */
final class WallShifts {
    static final Declaration OFF_WALLS = Declaration.of((piece, turn) -> ends(piece, turn, WallOffset.Edges.WALLS));
    static final Declaration OFF_WALLS_AND_FLOOR =
            Declaration.of((piece, turn) -> ends(piece, turn, WallOffset.Edges.WALLS_AND_FLOOR));

    private WallShifts() {}

    private static List<Piece> ends(Piece piece, Turn turn, WallOffset.Edges edges) {
        if (turn == Turn.HALF) {
            return List.of();
        }
        Piece turned = piece.turnInBox(turn);
        int left = Math.max(0, turned.maxX() - piece.maxX());
        int right = Math.max(0, piece.minX() - turned.minX());
        int up = edges == WallOffset.Edges.WALLS ? 0 : Math.max(0, piece.minY() - turned.minY());
        List<Piece> ends = new ArrayList<>();
        for (int dx = -left; dx <= right; dx++) {
            for (int dy = 0; dy <= up; dy++) {
                ends.add(turned.move(dx, dy));
            }
        }
        return ends;
    }
}
