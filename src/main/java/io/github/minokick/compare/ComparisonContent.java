package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.internal.proof.Harm;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Heading;
import io.github.minokick.internal.report.Block.Paragraphs;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Tone;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Chooses what the report of a comparison shows.
 *
 * @param axis which way y points in the explanations and the rows
 * @param examples the simplest for each transition that differs
 * @param otherHarms more for those transitions, each of which does another kind of harm
 */
record ComparisonContent(
        String summary,
        Diagnosis diagnosis,
        YAxis axis,
        List<KickRow> rows,
        List<Counterexample> examples,
        List<Counterexample> otherHarms) {
    private static final int SHORT_LINES = 60;
    private static final int SHORT_EXPLANATIONS = 6;
    private static final int SHORT_LISTS = 4;
    private static final int LINES_PER_LIST = 4;

    /** The heading of the kick lists, their "and 3 more", and the blank line above. */
    private static final int LINES_AROUND_LISTS = 3;

    private static final Pattern KICK = Pattern.compile("\\(-?\\d+,-?\\d+\\)");

    List<Block> full() {
        List<Block> blocks = overview(diagnosis.explanations(), rows);
        blocks.addAll(kicks(rows, Integer.MAX_VALUE));
        if (!examples.isEmpty()) {
            blocks.add(new Heading("Counterexamples"));
        }
        for (Counterexample example : worstFirst()) {
            Section section = example.section();
            // A link to a transition leads to its simplest counterexample.
            blocks.add(otherHarms.contains(example) ? new Section(section.heading(), "", section.body()) : section);
        }
        return blocks;
    }

    /** The kick lists get the room that the rest leaves. */
    List<Block> brief() {
        List<KickRow> pairs = rows.stream().filter(KickRow::isPair).collect(toList());
        List<Block> blocks = overview(Words.first(diagnosis.explanations(), SHORT_EXPLANATIONS), pairs);
        int placeOfKicks = blocks.size();
        if (!examples.isEmpty()) {
            Harm worst = worstFirst().get(0).harm();
            blocks.addAll(briefly(Counterexample.simplest(doing(worst)).orElseThrow()));
        }
        int room = SHORT_LINES
                - LINES_AROUND_LISTS
                - Words.lines(TextLayout.of(blocks)).size();
        blocks.addAll(placeOfKicks, kicks(pairs, Math.max(1, Math.min(SHORT_LISTS, room / LINES_PER_LIST))));
        return blocks;
    }

    private List<Counterexample> worstFirst() {
        return Stream.concat(examples.stream(), otherHarms.stream())
                .sorted(Comparator.comparing(Counterexample::harm))
                .collect(toList());
    }

    private List<Counterexample> doing(Harm harm) {
        return worstFirst().stream().filter(example -> example.harm() == harm).collect(toList());
    }

    /** The axes are stated once, just before the first kick. */
    private List<Block> overview(List<String> explanations, List<KickRow> shown) {
        int firstKick = 0;
        while (firstKick < explanations.size()
                && !KICK.matcher(explanations.get(firstKick)).find()) {
            firstKick++;
        }
        List<String> lines = new ArrayList<>(explanations);
        if (firstKick < explanations.size() || !shown.isEmpty()) {
            lines.add(
                    firstKick,
                    "Kicks are (x,y) from the unkicked turn, with y "
                            + (axis == YAxis.UP
                                    ? "upward."
                                    : "downward as in the game. Only the counterexamples count from the floor."));
        }
        return new ArrayList<>(
                List.of(Paragraphs.of(summary), new Paragraphs(harms(), Tone.BAD), new Paragraphs(lines, Tone.BAD)));
    }

    /** Returns a line for each kind of harm, with its simplest input, unless the answers merely differ. */
    private List<String> harms() {
        List<String> lines = new ArrayList<>();
        for (Harm harm : Harm.values()) {
            List<Counterexample> alike = doing(harm);
            if (!alike.isEmpty() && (harm != Harm.DIFFERENCE || !lines.isEmpty())) {
                Counterexample simplest = Counterexample.simplest(alike).orElseThrow();
                String board = simplest.board().filledCells() == 0
                        ? "the empty board"
                        : simplest.board().toString();
                lines.add(title(harm) + ", seen in " + Text.count(alike.size(), "transition") + ". On " + board + ", "
                        + simplest.summary());
            }
        }
        return lines;
    }

    private static String title(Harm harm) {
        return switch (harm) {
            case CRASH -> "A crash";
            case NO_ANSWER -> "A result that is no answer";
            case OVERLAP -> "A piece left in a wall, the floor or the stack";
            case DIFFERENCE -> "Another wrong answer";
        };
    }

    private List<Block> briefly(Counterexample simplest) {
        Section shown = simplest.shortSection();
        int count = examples.size() + otherHarms.size();
        if (count == 1 && TextLayout.of(List.of(shown)).equals(simplest.toString())) {
            return List.of(shown);
        }
        String rest = count > 1 ? "all " + count + " counterexamples" : "the lines that are left out";
        return List.of(shown, Paragraphs.of("--full, or report().fullText(), has " + rest + "."));
    }

    private static List<Block> kicks(List<KickRow> rows, int max) {
        List<Block> lists = rows.stream().map(KickRow::section).collect(toList());
        return lists.isEmpty()
                ? List.of()
                : List.of(
                        new Section("Kick lists; * marks a difference:", "", Words.first(lists, max, Paragraphs::of)));
    }
}
