package web;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Hands JavaScript the functions that check.js calls. Each vector is answered on a Board and on a y-down Grid. */
public final class Answers {
    private Answers() {}

    @JSFunctor
    interface Report extends JSObject {
        String get();
    }

    @JSFunctor
    interface TurnAnswer extends JSObject {
        String get(String system, String board, String piece, String turn);
    }

    @JSFunctor
    interface SpinAnswer extends JSObject {
        String get(String system, String board, String piece, String turn, String rule);
    }

    public static void main(String[] args) {
        export(Answers::ids, Answers::turn, Answers::spin, ApiTour::text);
    }

    @JSBody(
            params = {"ids", "turn", "spin", "tour"},
            script = "globalThis.minokick = {ids: ids, turn: turn, spin: spin, tour: tour};")
    private static native void export(Report ids, TurnAnswer turn, SpinAnswer spin, Report tour);

    private static String ids() {
        List<String> ids = new ArrayList<>();
        for (RotationSystem system : RotationSystems.all()) {
            ids.add(system.name());
        }
        return String.join(" ", ids);
    }

    private static String turn(String system, String boardText, String piece, String turn) {
        Board board = Board.parse(boardText);
        Rotation rotation = rotate(system, board, piece, turn);
        if (!rotation.equals(rotate(system, yDown(board), piece, turn))) {
            return "the Board and the Grid differ";
        }
        return rotation.turned() ? rotation.piece().toString() : "blocked";
    }

    private static String spin(String system, String boardText, String piece, String turn, String rule) {
        Board board = Board.parse(boardText);
        Rotation rotation = rotate(system, board, piece, turn);
        var spin = SpinRules.named(rule).judge(board, rotation);
        if (spin != SpinRules.named(rule).judge(yDown(board), rotation)) {
            return "the Board and the Grid differ";
        }
        return spin.name().toLowerCase(Locale.ROOT);
    }

    private static Rotation rotate(String system, Playfield field, String piece, String turn) {
        return RotationSystems.named(system).rotate(field, Piece.parse(piece), Turn.parse(turn));
    }

    private static Playfield yDown(Board board) {
        return Playfield.yDown(
                board.width(), board.height(), (column, row) -> board.isSolid(column, board.height() - 1 - row));
    }
}
