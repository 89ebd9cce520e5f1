package playground;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.compare.Trace;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** One system's game. It follows from its start and its keys, so undo and links need nothing else. */
final class Lane {
    record Start(RotationSystem system, SpinRule rule, Board board, Piece piece) {}

    private final Start start;
    private final List<String> played = new ArrayList<>();
    private RotationSystem state;
    private Board board;
    private Piece piece;
    private Spin spin = Spin.NONE;
    private String event = "";

    /** The spin that the last key scored, if it locked a piece. */
    private Spin scored = Spin.NONE;

    /** Whether the system has done something that ends its game. The event then says what. */
    private boolean failed;

    private @Nullable JSObject lastTurn;

    Lane(Start start) {
        this.start = start;
        this.state = start.system();
        this.board = start.board();
        this.piece = start.piece();
    }

    /** Tells whether this game is the beginning of that one. */
    boolean leadsTo(Start other, String[] keys) {
        return start.equals(other)
                && played.size() <= keys.length
                && played.equals(Arrays.asList(keys).subList(0, played.size()));
    }

    /** Plays those of the game's keys that it has not played yet. */
    Lane play(String[] keys) {
        for (int i = played.size(); i < keys.length && !failed; i++) {
            played.add(keys[i]);
            scored = Spin.NONE;
            lastTurn = null;
            switch (keys[i]) {
                case "left" -> move(piece.move(-1, 0));
                case "right" -> move(piece.move(1, 0));
                case "down" -> move(piece.move(0, -1));
                case "left-wall" -> move(board.slideLeft(piece));
                case "right-wall" -> move(board.slideRight(piece));
                case "drop" -> move(board.drop(piece));
                case "lock" -> lock();
                default -> turn(Turn.parse(keys[i]), i == keys.length - 1);
            }
        }
        return this;
    }

    private void move(Piece next) {
        boolean moves = !next.equals(piece) && board.fits(next);
        event = moves ? "Moved" : "Cannot move";
        if (moves) {
            piece = next;
            spin = Spin.NONE;
        }
    }

    /** The next piece starts where the first did, or where the system spawns it if that place is taken. */
    private void lock() {
        if (!board.fits(piece)) {
            event = "No room for a piece";
            return;
        }
        move(board.drop(piece));
        Board placed = board.place(piece);
        int rows = placed.fullRows();
        event = "Locked" + (spin == Spin.NONE ? "" : " with a " + name(spin) + " spin")
                + (rows == 0 ? "" : ", cleared " + rows + (rows == 1 ? " row" : " rows"));
        board = placed.clearFullRows();
        Piece first = start.piece();
        piece = board.fits(first) ? first : start.system().spawn(first.type(), board);
        state = start.system();
        scored = spin;
        spin = Spin.NONE;
    }

    private void turn(Turn turn, boolean traced) {
        Call call = Call.uninterruptibly(state, board, piece, turn).checkingFit();
        Rotation rotation = call.rotation();
        if (call.failed()) {
            fail(rotation, call.result());
            return;
        }
        if (traced) {
            Trace trace = Trace.of(state, board, piece, turn);
            show(rotation, trace.attempts(), trace.toString());
            event = rotation.turned() || state.turns().contains(turn) ? event : "Has no " + turn.id() + " turn";
        } else {
            take(rotation);
        }
        state = call.next();
    }

    /** Takes what a system did wrong, as the rest of a sentence. A piece that does not fit is shown where it went. */
    Lane fail(Rotation rotation, String fault) {
        piece = rotation.piece();
        spin = Spin.NONE;
        event = "It " + fault;
        failed = true;
        return this;
    }

    private void take(Rotation rotation) {
        piece = rotation.piece();
        spin = rotation.turned() ? start.rule().judge(board, rotation) : spin;
    }

    /** Takes an answer, with the library's account of it: one line for each attempt, among others. */
    Lane show(Rotation rotation, List<Trace.Attempt> attempts, String account) {
        take(rotation);
        event = rotation.turned()
                ? "Turned" + rotation.kick().map(Lane::kickWords).orElse("")
                : "Blocked";
        List<JSObject> shown = new ArrayList<>();
        for (String line : account.split("\n")) {
            String words = line.strip();
            if ((words.startsWith("tries ") || words.startsWith("checks ")) && shown.size() < attempts.size()) {
                shown.add(attempt(attempts.get(shown.size()), words, rotation));
            }
        }
        lastTurn = new Data()
                .with("start", Data.piece(rotation.start()))
                .with("attempts", Data.list(shown, attempt -> attempt))
                .done();
        return this;
    }

    private static String kickWords(Offset kick) {
        return kick.dx() == 0 && kick.dy() == 0 ? " with no kick" : " with kick " + kick;
    }

    private static JSObject attempt(Trace.Attempt attempt, String words, Rotation rotation) {
        int colon = words.indexOf(": ");
        int kick = words.indexOf("kick (");
        Data data = new Data()
                .with("piece", Data.piece(attempt.piece()))
                .with("label", words.substring(kick < 0 ? 0 : words.indexOf('(', kick), colon))
                .with("result", words.substring(colon + 2))
                .with("won", rotation.turned() && attempt.piece().equals(rotation.piece()));
        attempt.stoppedBy().ifPresent(cell -> data.with("stoppedBy", Data.cell(cell)));
        return data.done();
    }

    JSObject data() {
        Data data = new Data()
                .with("board", Data.board(board))
                .with("piece", Data.piece(piece))
                .with("event", event)
                .with("failed", failed)
                .with("spin", name(scored == Spin.NONE ? spin : scored));
        return (lastTurn == null ? data : data.with("turn", lastTurn)).done();
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
