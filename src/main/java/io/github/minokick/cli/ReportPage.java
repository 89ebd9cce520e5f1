package io.github.minokick.cli;

import static io.github.minokick.internal.text.Markup.escape;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.minokick.Cell;
import io.github.minokick.Offset;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Counterexample;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.LawResult;
import io.github.minokick.compare.Trace;
import io.github.minokick.compare.Verdict;
import io.github.minokick.format.Svg;
import io.github.minokick.systems.Transition;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comparison as one HTML page, with no script and nothing to fetch. All text goes through {@code escape}. */
final class ReportPage {
    /** Further counterexamples start folded, so that the page stays short when everything differs. */
    private static final int OPEN_AT_FIRST = 8;

    private final ComparisonReport report;
    private final List<String> names;
    private final List<Map<Law, LawResult>> laws;
    private final StringBuilder html = new StringBuilder();

    /** {@code laws} has the reference's results and the candidate's; a map is empty where they were not checked. */
    ReportPage(ComparisonReport report, List<Map<Law, LawResult>> laws) {
        this.report = report;
        this.names = List.of(report.referenceName(), report.candidateName());
        this.laws = laws;
        String title = names.get(0) + " against " + names.get(1);
        html.append("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n")
                .append("<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src"
                        + " 'unsafe-inline'\">\n")
                .append(element("title", title))
                .append("<style>\n" + style() + "</style>\n</head>\n<body>\n")
                .append(element("h1", title));
        overview();
        counterexamples();
        kicks();
        laws();
        html.append("</body>\n</html>\n");
    }

    private static String style() {
        try (InputStream in = requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void overview() {
        html.append("<div class=\"overview\">\n<div class=\"summary\">\n");
        report.summary().lines().forEach(line -> html.append(element("p", line.strip())));
        report.diagnosis().explanations().forEach(line -> html.append("<p class=\"cause\">" + escape(line) + "</p>\n"));
        html.append("</div>\n");
        if (!report.verdicts().isEmpty()) {
            grid();
        }
        html.append("</div>\n");
    }

    private void grid() {
        Map<Tetromino, List<Transition>> rows = report.verdicts().keySet().stream()
                .collect(Collectors.groupingBy(Transition::type, LinkedHashMap::new, Collectors.toList()));
        html.append(
                "<div class=\"scroll\"><table class=\"grid\">\n<caption>= proved equal, &ne; differs, ? no difference"
                        + " found.<br>NE is the turn from north to east.</caption>\n<tr><td></td>");
        for (Transition column : rows.values().iterator().next()) {
            html.append("<th scope=\"col\">" + column.toString().substring(2) + "</th>");
        }
        html.append("</tr>\n");
        rows.forEach((type, transitions) -> {
            html.append("<tr><th scope=\"row\">" + type + "</th>");
            transitions.forEach(transition -> html.append(cell(transition)));
            html.append("</tr>\n");
        });
        html.append("</table></div>\n");
    }

    private String cell(Transition transition) {
        return switch (requireNonNull(report.verdicts().get(transition))) {
            case PROVED -> "<td class=\"proved\" title=\"proved equal\">=</td>";
            case REFUTED ->
                "<td class=\"refuted\"><a href=\"#" + transition + "\" title=\"" + transition
                        + " differs\">&ne;</a></td>";
            case UNREFUTED, NOT_APPLICABLE -> "<td title=\"no difference found\">?</td>";
        };
    }

    private void counterexamples() {
        List<Counterexample> differences = report.counterexamples();
        if (!differences.isEmpty()) {
            html.append(element("h2", "Counterexamples"));
        }
        for (int i = 0; i < differences.size(); i++) {
            Counterexample example = differences.get(i);
            html.append(i < OPEN_AT_FIRST ? "<details open>" : "<details>")
                    .append(element("summary", example.transition() + ": " + example.summary()))
                    // A link to something inside a folded section unfolds it.
                    .append("<div class=\"example\" id=\"" + example.transition() + "\">\n");
            figures(example);
            html.append("</div></details>\n");
        }
    }

    private void figures(Counterexample example) {
        IntSummaryStatistics rows = example.answers().stream()
                .flatMap(answer ->
                        Stream.of(answer.rotation().start(), answer.rotation().piece()))
                .flatMap(piece -> piece.cells().stream())
                .mapToInt(Cell::y)
                .filter(y -> y >= 0 && y < example.board().height())
                .summaryStatistics();
        html.append("<div class=\"figures\">\n");
        for (Counterexample.Answer answer : example.answers()) {
            html.append("<figure>" + picture(answer).withRows(rows.getMin(), rows.getMax()))
                    .append("<figcaption>" + element("pre", answer.toString()) + "</figcaption></figure>\n");
        }
        html.append("</div>\n<dl>");
        fact("Board", example.board().toString());
        fact(
                "Filled cells",
                example.board().filledCells()
                        + (example.isSmallest() ? ", the fewest possible" : ", the fewest found"));
        example.fumen().ifPresent(fumen -> fact("Fumen", fumen));
        fact("Java", example.java());
        html.append("</dl>\n");
    }

    private static Svg picture(Counterexample.Answer answer) {
        Rotation rotation = answer.rotation();
        Svg picture = Svg.of(answer.board()).withTitle(answer.label()).withStart(rotation.start());
        int test = 0;
        for (Trace.Attempt attempt : answer.attempts()) {
            if (attempt.piece().orientation() != rotation.start().orientation()) {
                if (!attempt.fits()) {
                    picture = picture.withRejected(
                            test, attempt.piece(), attempt.stoppedBy().orElseThrow());
                }
                test++;
            }
        }
        return rotation.turned() ? picture.withPiece(rotation.piece()) : picture;
    }

    private void fact(String term, String value) {
        html.append(element("dt", term)).append("<dd>" + element("code", value) + "</dd>");
    }

    private void kicks() {
        if (report.diagnosis().rows().isEmpty()) {
            return;
        }
        html.append(element("h2", "Kick tables"))
                .append(element(
                        "p", "Tests in order, y upward, from the reference's unkicked turn. A * marks a difference."))
                .append("<table class=\"kicks\">\n");
        for (Diagnosis.Row row : report.diagnosis().rows()) {
            html.append("<tbody><tr><th colspan=\"2\" scope=\"rowgroup\">" + escape(row.label()) + "</th></tr>\n");
            if (row.reference().equals(row.candidate())) {
                kickList("both", row.reference(), test -> false);
            } else {
                kickList(names.get(0), row.reference(), test -> false);
                kickList(names.get(1), row.candidate(), row::differsAt);
            }
            html.append("</tbody>\n");
        }
        html.append("</table>\n");
    }

    private void kickList(String name, Optional<List<Offset>> kicks, IntPredicate differs) {
        html.append("<tr>" + element("td", name) + "<td>" + (kicks.isEmpty() ? "no fixed list" : ""));
        List<Offset> list = kicks.orElse(List.of());
        for (int test = 0; test < list.size() || differs.test(test); test++) {
            String kick = test < list.size() ? list.get(test).toString() : "none";
            html.append(differs.test(test) ? element("mark", kick + "*") : element("span", kick));
        }
        html.append("</td></tr>\n");
    }

    private void laws() {
        html.append(element("h2", "Laws")).append("<table class=\"laws\">\n<tr>" + element("th", "law"));
        names.forEach(name -> html.append(element("th", name)));
        html.append("</tr>\n");
        for (Law law : Law.values()) {
            html.append("<tr><th scope=\"row\">" + law.id() + element("small", law.statement()) + "</th>");
            for (Map<Law, LawResult> results : laws) {
                LawResult result = results.get(law);
                boolean fails = result != null && result.verdict() == Verdict.REFUTED;
                html.append("<td>" + element(fails ? "mark" : "span", result == null ? "not checked" : result.summary())
                        + "</td>");
            }
            html.append("</tr>\n");
        }
        html.append("</table>\n");
        for (int side = 0; side < laws.size(); side++) {
            for (LawResult result : laws.get(side).values()) {
                if (result.verdict() == Verdict.REFUTED) {
                    brokenLaw(names.get(side), result);
                }
            }
        }
    }

    private void brokenLaw(String name, LawResult result) {
        html.append("<details>"
                + element("summary", "How " + name + " breaks " + result.law().id()));
        if (result.counterexamples().isEmpty()) {
            html.append(element("pre", result.toString()));
        } else {
            html.append(element("p", result.counterexamples().get(0).summary()));
            figures(result.counterexamples().get(0));
        }
        html.append("</details>\n");
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + escape(text) + "</" + tag + ">\n";
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
