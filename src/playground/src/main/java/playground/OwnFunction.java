package playground;

import static java.util.stream.Collectors.joining;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.GameAdapter;
import io.github.minokick.compare.GameTurn;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.proof.WrongAnswer;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** A user's JavaScript function as a rotation system. */
record OwnFunction(String name, GameAdapter adapter) implements RotationSystem {
    @JSFunctor
    interface Rotate extends JSObject {
        Answer rotate(String type, int state, int x, int y, int direction, Fits fits, IsSolid isSolid);
    }

    /** What worker.js makes of the function's result. */
    interface Answer extends JSObject {
        /** Returns the new state, x and y, or nothing for a blocked turn. */
        @JSProperty
        int[] getEnd();

        /** Returns what the function threw or wrongly returned, as the rest of a sentence, or else nothing. */
        @JSProperty
        String getFault();

        /** Tells whether it ran out of stack, which takes too long to repeat for every board. */
        @JSProperty("isEndless")
        boolean isEndless();
    }

    @JSFunctor
    interface Fits extends JSObject {
        boolean fits(int state, int x, int y);
    }

    @JSFunctor
    interface IsSolid extends JSObject {
        boolean isSolid(int x, int y);
    }

    @Override
    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
        return adapter.rotate(field, piece, turn);
    }

    static RotationSystem of(String name, Rotate function) {
        Board usual = Board.empty();
        return new OwnFunction(name, GameAdapter.yUp(usual.width(), usual.height(), turn -> ask(function, turn)));
    }

    private static Rotation ask(Rotate function, GameTurn turn) {
        Answer answer = function.rotate(
                turn.type().name(),
                turn.state(),
                turn.boxColumn(),
                turn.boxRow(),
                turn.direction(),
                turn::fitsInBox,
                turn::isSolid);
        if (answer.isEndless()) {
            throw new Abort("it " + answer.getFault());
        }
        if (!answer.getFault().isEmpty()) {
            throw new WrongAnswer(answer.getFault());
        }
        int[] end = answer.getEnd();
        return end.length == 0 ? turn.blocked() : turn.endInBox(end[0], end[1], end[2]);
    }

    /** Returns a function to start from, whose tables are the library's own. */
    static String example() {
        String function = """
            function rotate({ type, state, x, y }, direction, fits, isSolid) {
              const next = (state + direction + 4) % 4;
              const table = type === "I" ? I_KICKS : KICKS;
              for (const [dx, dy] of table[`${state}>${next}`] ?? []) {
                if (fits(next, x + dx, y + dy)) {
                  return { state: next, x: x + dx, y: y + dy };
                }
              }
              return null;
            }
            """;
        return function + table("KICKS", Tetromino.T) + table("I_KICKS", Tetromino.I);
    }

    private static String table(String name, Tetromino type) {
        StringBuilder rows = new StringBuilder("\nconst " + name + " = {\n");
        for (Orientation from : Orientation.values()) {
            for (Turn turn : RotationSystems.srs().turns()) {
                Transition transition = new Transition(type, from, turn);
                String kicks = RotationSystems.srs().kicks(transition).stream()
                        .map(kick -> "[" + kick.dx() + ", " + kick.dy() + "]")
                        .collect(joining(", ", "[", "]"));
                rows.append("  \"" + from.ordinal() + ">" + transition.to().ordinal() + "\": " + kicks + ",\n");
            }
        }
        return rows + "};\n";
    }
}
