package io.github.minokick.spin;

import static io.github.minokick.spin.Spin.FULL;
import static io.github.minokick.spin.Spin.MINI;
import static io.github.minokick.spin.Spin.NONE;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import java.util.Map;
import java.util.stream.Stream;

/** The reference implementation of the built-in rules, written straight from the table in docs/spins.md. */
final class ReferenceSpins {
    /** Each piece facing north with its centre in the middle. F is a front corner, and B any other. */
    private static final Map<Tetromino, String> CORNERS = Map.of(
            Tetromino.T, ".FtF./.ttt./.B.B.",
            Tetromino.J, ".jBB./.jjj./.B.B.",
            Tetromino.L, ".BBl./.lll./.B.B.",
            Tetromino.S, ".BssB/BssB./.....",
            Tetromino.Z, "BzzB./.BzzB/.....");

    private ReferenceSpins() {}

    static Spin judge(String id, Playfield field, Rotation rotation, boolean upgraded) {
        Piece piece = rotation.piece();
        if (!rotation.turned() || field.fits(piece.move(0, -1))) {
            return NONE;
        }
        boolean t = piece.type() == Tetromino.T;
        boolean cornered = solid(field, piece, 'F') + solid(field, piece, 'B') >= 3;
        Spin miniIfImmobile = isImmobile(field, piece) ? MINI : NONE;
        Spin fullIfImmobile = isImmobile(field, piece) ? FULL : NONE;
        Spin byCorners = !cornered ? NONE : !t || upgraded || solid(field, piece, 'F') == 2 ? FULL : MINI;
        Spin plus = cornered ? byCorners : miniIfImmobile;
        return switch (id) {
            case "t-spin" -> t ? byCorners : NONE;
            case "t-spin-plus" -> t ? plus : NONE;
            case "all-spin" -> t ? byCorners : fullIfImmobile;
            case "all-spin-plus" -> t ? plus : fullIfImmobile;
            case "all-mini" -> t ? byCorners : miniIfImmobile;
            case "all-mini-plus" -> t ? plus : miniIfImmobile;
            case "mini-only" -> t && cornered ? MINI : miniIfImmobile;
            case "handheld" -> byCorners;
            case "stupid" -> FULL;
            case "no-spin" -> NONE;
            case "immobile" -> fullIfImmobile;
            default -> throw new AssertionError("no reference for " + id);
        };
    }

    static boolean isImmobile(Playfield field, Piece piece) {
        return Stream.of(piece.move(-1, 0), piece.move(1, 0), piece.move(0, 1), piece.move(0, -1))
                .noneMatch(field::fits);
    }

    private static int solid(Playfield field, Piece piece, char mark) {
        String drawing = CORNERS.getOrDefault(piece.type(), "");
        int solid = 0;
        for (int i = drawing.indexOf(mark); i >= 0; i = drawing.indexOf(mark, i + 1)) {
            int dx = i % 6 - 2;
            int dy = 1 - i / 6;
            solid += switch (piece.orientation()) {
                        case NORTH -> field.isSolid(piece.x() + dx, piece.y() + dy);
                        case EAST -> field.isSolid(piece.x() + dy, piece.y() - dx);
                        case SOUTH -> field.isSolid(piece.x() - dx, piece.y() - dy);
                        case WEST -> field.isSolid(piece.x() - dy, piece.y() + dx);
                    }
                    ? 1
                    : 0;
        }
        return solid;
    }
}
