package io.github.minokick.cli;

import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.ComparisonReport;
import io.github.minokick.compare.Law;
import io.github.minokick.compare.LawResult;
import io.github.minokick.compare.Verdict;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Entry;
import io.github.minokick.internal.report.Block.Heading;
import io.github.minokick.internal.report.Block.Paragraphs;
import io.github.minokick.internal.report.Block.Preformatted;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Table;
import io.github.minokick.internal.report.Block.Tone;
import io.github.minokick.internal.report.ReportAccess;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.Transition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The page of a comparison: its full report, with a grid that links to the counterexamples, and both systems' laws.
 *
 * @param names the reference's, then the candidate's
 * @param lawResults for each of those; a map is empty where they were not checked
 */
record ComparisonPage(ComparisonReport report, List<String> names, List<Map<Law, LawResult>> lawResults) {
    private static final String LEGEND = "= proved equal; \u2248 tested, no difference found; \u2260 differs;"
            + " \u00b7 not tested. NE is the turn from north to east.";

    /** {@code preface} holds lines on a program's crashes, which come before all else. */
    String html(List<String> preface) throws IOException {
        List<Block> blocks = new ArrayList<>(ReportAccess.blocks(report));
        int afterOverview =
                (int) blocks.stream().takeWhile(Paragraphs.class::isInstance).count();
        blocks.addAll(afterOverview, List.of(grid(), new Paragraphs(List.of(LEGEND), Tone.FAINT)));
        blocks.addAll(laws());
        if (!preface.isEmpty()) {
            blocks.add(0, new Block.Preformatted(String.join("\n", preface)));
        }
        return HtmlPage.of(String.join(" against ", names), blocks);
    }

    /** Has every piece and quarter turn, so that what was left out shows as not tested. */
    private Table grid() {
        boolean halfTurns = report.verdicts().keySet().stream().anyMatch(each -> each.turn() == Turn.HALF);
        List<Transition> all = Transition.all(halfTurns ? Turns.ALL : Turns.QUARTER);
        List<String> header = new ArrayList<>(List.of(""));
        all.stream().map(Words::orientations).distinct().forEach(header::add);
        List<List<Entry>> rows = new ArrayList<>();
        for (Tetromino type : Tetromino.values()) {
            List<Entry> row = new ArrayList<>(List.of(Entry.of(type.name())));
            all.stream().filter(each -> each.type() == type).map(this::sign).forEach(row::add);
            rows.add(row);
        }
        return new Table(Table.Kind.SIGNS, header, rows);
    }

    private Entry sign(Transition transition) {
        return switch (report.verdicts().getOrDefault(transition, Verdict.NOT_APPLICABLE)) {
            case PROVED -> Entry.of("=", Tone.GOOD);
            case UNREFUTED -> Entry.of("\u2248", Tone.UNSURE);
            case REFUTED -> Entry.of("\u2260", Tone.BAD).withLink(transition.toString());
            case NOT_APPLICABLE -> Entry.of("\u00b7", Tone.FAINT);
        };
    }

    /** Returns a table of the results, and a section for each law that a system breaks. */
    private List<Block> laws() {
        List<List<Entry>> rows = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        for (Law law : Law.values()) {
            List<Entry> row = new ArrayList<>(List.of(Entry.of(law.id()), Entry.of(law.statement(), Tone.FAINT)));
            for (int side = 0; side < names.size(); side++) {
                LawResult result = lawResults.get(side).get(law);
                if (result == null) {
                    row.add(Entry.of("not checked", Tone.FAINT));
                } else if (result.verdict() == Verdict.REFUTED) {
                    String id = law.id() + "-" + side;
                    row.add(Entry.of(result.summary(), Tone.BAD).withLink(id));
                    blocks.add(new Section("How " + names.get(side) + " breaks " + law.id(), id, evidence(result)));
                } else {
                    row.add(Entry.of(result.summary()));
                }
            }
            rows.add(row);
        }
        Table table = new Table(Table.Kind.WORDS, List.of("law", "", names.get(0), names.get(1)), rows);
        blocks.addAll(0, List.of(new Heading("Laws"), table));
        return blocks;
    }

    private static List<Block> evidence(LawResult result) {
        return result.counterexamples().isEmpty()
                ? List.of(new Preformatted(result.toString()))
                : ReportAccess.blocks(result.counterexamples().get(0));
    }
}
