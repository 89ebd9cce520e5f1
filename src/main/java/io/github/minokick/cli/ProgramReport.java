package io.github.minokick.cli;

import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was found about a program.
 *
 * @param preface the lines on its crashes, shapes and field; none unless it is refuted
 * @param comparison null if it crashed too often for one to end
 */
record ProgramReport(List<String> preface, @Nullable ComparisonReport comparison) {
    Verdict verdict() {
        return comparison == null || !preface.isEmpty() ? Verdict.REFUTED : comparison.verdict();
    }

    String text(boolean full) {
        List<String> lines = new ArrayList<>(preface);
        if (!preface.isEmpty()) {
            lines.add("");
        }
        if (comparison == null) {
            lines.add("It crashed too often for more to be compared.");
        } else {
            lines.add(full ? comparison.fullText() : comparison.toString());
        }
        return String.join("\n", lines);
    }
}
