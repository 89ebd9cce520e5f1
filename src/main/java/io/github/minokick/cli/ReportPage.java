package io.github.minokick.cli;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.cli.exec.Program;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Counterexample;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.LawResult;
import io.github.minokick.compare.Verdict;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What {@code compare.mustache} shows of a comparison. The template calls these methods by name.
 *
 * @param lawResults the reference's results and the candidate's; a map is empty where they were not checked
 * @param program the candidate, if it is an outside program
 */
record ReportPage(
        ComparisonReport report,
        List<Map<Law, LawResult>> lawResults,
        @Nullable Program program) {
    /** Further counterexamples start folded, so that the page stays short when everything differs. */
    private static final int OPEN_AT_FIRST = 8;

    record GridRow(Tetromino type, List<Square> squares) {}

    record Square(Transition transition, Verdict verdict) {
        String heading() {
            return transition.toString().substring("T.".length());
        }

        boolean proved() {
            return verdict == Verdict.PROVED;
        }

        boolean unrefuted() {
            return verdict == Verdict.UNREFUTED;
        }

        boolean refuted() {
            return verdict == Verdict.REFUTED;
        }

        boolean untested() {
            return verdict == Verdict.NOT_APPLICABLE;
        }
    }

    record Difference(Transition transition, boolean open, DrawnExample example) {}

    record KickRow(String label, List<KickLine> lists) {}

    record KickLine(String name, boolean fixed, List<Kick> tests) {}

    record Kick(String offset, boolean differs) {}

    record LawRow(String id, String statement, List<Outcome> outcomes) {}

    record Outcome(String text, boolean checked, boolean fails) {}

    record Breach(String name, String law, String text, List<DrawnExample> examples) {}

    String html() {
        return HtmlPage.render("compare.mustache", this);
    }

    List<String> names() {
        return List.of(report.referenceName(), report.candidateName());
    }

    String title() {
        return String.join(" against ", names());
    }

    List<String> summary() {
        return report.summary().lines().map(String::strip).toList();
    }

    List<String> causes() {
        return report.diagnosis().explanations();
    }

    /** Has every piece and quarter turn, so that what was left out shows as not tested. */
    List<GridRow> grid() {
        boolean halfTurns = report.verdicts().keySet().stream().anyMatch(each -> each.turn() == Turn.HALF);
        List<GridRow> rows = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            List<Square> squares = new ArrayList<>();
            for (Orientation from : Orientation.values()) {
                for (Turn turn : Turn.values()) {
                    Transition each = new Transition(type, from, turn);
                    if (halfTurns || turn != Turn.HALF) {
                        squares.add(new Square(each, report.verdicts().getOrDefault(each, Verdict.NOT_APPLICABLE)));
                    }
                }
            }
            rows.add(new GridRow(type, squares));
        }
        return rows;
    }

    List<Difference> differences() {
        List<Difference> differences = new ArrayList<>();
        for (Counterexample example : report.counterexamples()) {
            boolean open = differences.size() < OPEN_AT_FIRST;
            differences.add(new Difference(example.transition(), open, new DrawnExample(example, program)));
        }
        return differences;
    }

    List<KickRow> kicks() {
        return report.diagnosis().rows().stream()
                .map(row -> new KickRow(row.label(), kickLines(row)))
                .toList();
    }

    private List<KickLine> kickLines(Diagnosis.KickLists row) {
        if (row.reference().equals(row.candidate())) {
            return List.of(kickLine("both", row.reference(), test -> false));
        }
        return List.of(
                kickLine(report.referenceName(), row.reference(), test -> false),
                kickLine(report.candidateName(), row.candidate(), row::differsAt));
    }

    private static KickLine kickLine(String name, Optional<List<Offset>> kicks, IntPredicate differs) {
        List<Offset> list = kicks.orElse(List.of());
        List<Kick> tests = new ArrayList<>();
        for (int test = 0; test < list.size() || differs.test(test); test++) {
            tests.add(new Kick(test < list.size() ? list.get(test).toString() : "none", differs.test(test)));
        }
        return new KickLine(name, kicks.isPresent(), tests);
    }

    List<LawRow> laws() {
        return Arrays.stream(Law.values())
                .map(law -> new LawRow(
                        law.id(),
                        law.statement(),
                        lawResults.stream().map(side -> outcome(side.get(law))).toList()))
                .toList();
    }

    private static Outcome outcome(@Nullable LawResult result) {
        return result == null
                ? new Outcome("not checked", false, false)
                : new Outcome(result.summary(), true, result.verdict() == Verdict.REFUTED);
    }

    List<Breach> breaches() {
        List<Breach> breaches = new ArrayList<>();
        for (int side = 0; side < lawResults.size(); side++) {
            for (LawResult result : lawResults.get(side).values()) {
                if (result.verdict() == Verdict.REFUTED) {
                    List<DrawnExample> first = result.counterexamples().stream()
                            .limit(1)
                            .map(example -> new DrawnExample(example, null))
                            .toList();
                    breaches.add(new Breach(names().get(side), result.law().id(), result.toString(), first));
                }
            }
        }
        return breaches;
    }
}
