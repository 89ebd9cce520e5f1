package io.github.minokick.compare;

import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.internal.proof.TestField;
import java.util.stream.Collectors;

/** Writes regression tests, each one statement about a variable named {@code system}. */
final class JavaLine {
    private JavaLine() {}

    /** Asserts that the system gives the expected answer, or a sound one where the expected answer is not. */
    static String expecting(Step step, Call expected, Match match) {
        StringBuilder earlier = new StringBuilder();
        for (Step turn : step.history().subList(0, step.length() - 1)) {
            earlier.append("state = state.after(").append(rotate("state", turn)).append("); ");
        }
        String rotation = rotate(step.before() == null ? "system" : "state", step);
        String cells = match == Match.CELLS ? ".cells()" : "";
        String condition;
        if (expected.failed()) {
            condition = field(step) + ".fits(" + rotation + ".piece())";
        } else if (expected.rotation().turned() || match == Match.CELLS) {
            condition = rotation + ".piece()" + cells + ".equals(" + piece(expected.piece()) + cells + ")";
        } else {
            condition = "!" + rotation + ".turned()";
        }
        String assertion = "assert " + condition + ";";
        return step.before() == null ? assertion : "{ RotationSystem state = system; " + earlier + assertion + " }";
    }

    /** Checks one law for one type of piece, with the options that found the fault. */
    static String verifying(Law law, Tetromino type, Scope scope) {
        StringBuilder line = new StringBuilder("Laws.of(system)");
        if (!scope.field().toString().equals(TestField.STANDARD.toString())) {
            line.append(
                    ".withField(" + scope.field().width() + ", " + scope.field().rows() + ")");
        }
        line.append(scope.field().hasOpenTop() ? ".withOpenTop()" : "");
        line.append(
                scope.field().spareRows() > 0
                        ? ".withSpareRows(" + scope.field().spareRows() + ")"
                        : "");
        if (!scope.chosenTurns().isEmpty()) {
            line.append(scope.turns().stream()
                    .map(turn -> "Turn." + turn)
                    .collect(Collectors.joining(", ", ".withTurns(", ")")));
        }
        if (scope.samples() != Scope.DEFAULT.samples()) {
            line.append(".withSamples(" + scope.samples() + ")");
        }
        line.append(scope.match() == Match.CELLS ? ".byCells()" : "");
        return line + ".withPieces(Tetromino." + type + ").withLaws(Law." + law + ").verify();";
    }

    private static String rotate(String system, Step step) {
        return system + ".rotate(" + field(step) + ", " + piece(step.start()) + ", Turn." + step.turn() + ")";
    }

    private static String field(Step step) {
        String board = "Board.parse(\"" + step.board() + "\")";
        int spare = step.kind().spareRows(step.board());
        int rows = step.board().height() - spare;
        String size = step.board().width() + ", " + rows;
        String spareRows = spare == 0 ? "" : ".withSpareRows(" + spare + ")";
        return switch (step.kind()) {
            case BOARD -> board;
            case Y_UP_GRID, Y_UP_SPARE_ROWS -> "Playfield.yUp(" + size + ", " + board + "::isSolid)" + spareRows;
            case Y_DOWN_GRID, Y_DOWN_SPARE_ROWS ->
                "Playfield.yDown(" + size + ", (column, row) -> " + board + ".isSolid(column, " + (rows - 1)
                        + " - row))" + spareRows;
            case PLAIN ->
                "new Playfield() { public int width() { return " + step.board().width()
                        + "; } public int height() { return " + rows
                        + "; } public boolean isSolid(int x, int y) { return " + board + ".isSolid(x, y); } }";
        };
    }

    private static String piece(Piece piece) {
        return "Piece.parse(\"" + piece + "\")";
    }
}
