package io.github.minokick.cli.exec;

import io.github.minokick.Piece;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.internal.proof.WrongAnswer;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Looks for wrong shapes in the open, since the simplest counterexample of a misshapen piece is often just blocked. */
public final class WrongShapes {
    private WrongShapes() {}

    /** Returns the lines of the report: none if every answer has the piece's shape. */
    public static List<String> lines(Program program, List<Transition> differing) {
        TestField field = program.field().boards();
        Map<Transition, String> examples = new LinkedHashMap<>();
        for (Transition row : differing) {
            Piece start = field.openStart(row);
            List<Crash> crashes = new ArrayList<>();
            try {
                program.telling(crashes::add).rotate(field.empty(), start, row.turn());
            } catch (WrongAnswer e) {
                if (crashes.isEmpty()) {
                    examples.put(
                            row,
                            "For " + start + " " + row.turn().id() + " on the empty board, it " + e.getMessage() + ".");
                }
            }
        }
        return examples.isEmpty()
                ? List.of()
                : List.of(
                        "refuted: " + Words.name(program) + " gives a wrong shape in "
                                + Words.transitions(examples.keySet()) + ".",
                        examples.values().iterator().next());
    }
}
