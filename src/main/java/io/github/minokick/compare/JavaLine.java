package io.github.minokick.compare;

import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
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
        String rotation = rotate(earlier.isEmpty() ? "system" : "state", step);
        String cells = match == Match.CELLS ? ".cells()" : "";
        String condition;
        if (expected.failed()) {
            condition = board(step) + ".fits(" + rotation + ".piece())";
        } else if (expected.rotation().turned() || match == Match.CELLS) {
            condition = rotation + ".piece()" + cells + ".equals(" + piece(expected.piece()) + cells + ")";
        } else {
            condition = "!" + rotation + ".turned()";
        }
        String assertion = "assert " + condition + ";";
        return earlier.isEmpty() ? assertion : "{ RotationSystem state = system; " + earlier + assertion + " }";
    }

    /** Checks one law for one type of piece, with the options that found the fault. */
    static String verifying(Law law, Tetromino type, Scope scope) {
        StringBuilder line = new StringBuilder("Laws.of(system)");
        if (!scope.empty().equals(Scope.DEFAULT.empty())) {
            line.append(
                    ".withField(" + scope.empty().width() + ", " + scope.empty().height() + ")");
        }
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
        return system + ".rotate(" + board(step) + ", " + piece(step.start()) + ", Turn." + step.turn() + ")";
    }

    private static String board(Step step) {
        return "Board.parse(\"" + step.board() + "\")";
    }

    private static String piece(Piece piece) {
        return "Piece.parse(\"" + piece + "\")";
    }
}
