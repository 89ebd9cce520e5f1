package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.compare.Diagnosis.KickLists;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Entry;
import io.github.minokick.internal.report.Block.Heading;
import io.github.minokick.internal.report.Block.Paragraphs;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Table;
import io.github.minokick.internal.report.Block.Tone;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.internal.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Chooses what the report of a comparison shows.
 *
 * @param names the reference's, then the candidate's
 */
record ComparisonContent(List<String> names, String summary, Diagnosis diagnosis, List<Counterexample> examples) {
    private static final int SHORT_LINES = 60;
    private static final int SHORT_EXPLANATIONS = 6;
    private static final int SHORT_LISTS = 4;
    private static final int LINES_PER_LIST = 3;

    /** The heading of the kick lists, their "and 3 more", and the blank line above. */
    private static final int LINES_AROUND_LISTS = 3;

    List<Block> full() {
        List<Block> blocks = overview(diagnosis.explanations());
        blocks.addAll(
                kicks(row -> row.candidate().isPresent() || row.reference().isPresent(), Integer.MAX_VALUE));
        if (!examples.isEmpty()) {
            blocks.add(new Heading("Counterexamples"));
        }
        examples.forEach(example -> blocks.add(example.section()));
        return blocks;
    }

    /** The kick lists get the room that the rest leaves. */
    List<Block> brief() {
        List<Block> blocks = overview(Words.first(diagnosis.explanations(), SHORT_EXPLANATIONS));
        int placeOfKicks = blocks.size();
        Counterexample.simplest(examples).ifPresent(simplest -> blocks.addAll(briefly(simplest)));
        int room = SHORT_LINES
                - LINES_AROUND_LISTS
                - Words.lines(TextLayout.of(blocks)).size();
        int lists = Math.max(1, Math.min(SHORT_LISTS, room / LINES_PER_LIST));
        blocks.addAll(
                placeOfKicks,
                kicks(row -> row.candidate().isPresent() && row.reference().isPresent(), lists));
        return blocks;
    }

    private List<Block> overview(List<String> explanations) {
        return new ArrayList<>(List.of(Paragraphs.of(summary), new Paragraphs(explanations, Tone.BAD)));
    }

    private List<Block> briefly(Counterexample simplest) {
        Section shown = simplest.shortSection();
        if (examples.size() == 1 && TextLayout.of(List.of(shown)).equals(simplest.toString())) {
            return List.of(shown);
        }
        String rest =
                examples.size() > 1 ? "all " + examples.size() + " counterexamples" : "the lines that are left out";
        return List.of(shown, Paragraphs.of("--full, or report().fullText(), has " + rest + "."));
    }

    /** Returns a section with some of the kick lists that differ on a piece's first turn, if there are any. */
    private List<Block> kicks(Predicate<KickLists> wanted, int max) {
        List<Block> lists = diagnosis.rows().stream()
                .filter(wanted.and(this::differsOnAFirstTurn))
                .map(row -> new Section(row.label(), "", List.of(table(row))))
                .collect(toList());
        List<Block> shown = Words.first(lists, max, Paragraphs::of);
        return lists.isEmpty()
                ? List.of()
                : List.of(new Section("Kicks from the unkicked turn, y upward; * marks a difference:", "", shown));
    }

    private boolean differsOnAFirstTurn(KickLists row) {
        return examples.stream()
                .anyMatch(example ->
                        example.earlierTurns() == 0 && row.transitions().contains(example.transition()));
    }

    private Table table(KickLists row) {
        List<Entry> expected = entries(names.get(0), row.reference());
        List<Entry> actual = entries(names.get(1), row.candidate());
        if (row.reference().isPresent() && row.candidate().isPresent()) {
            while (actual.size() < expected.size()) {
                actual.add(Entry.of("none"));
            }
            for (int column = 1; column < actual.size(); column++) {
                if (column >= expected.size() || !actual.get(column).equals(expected.get(column))) {
                    actual.set(column, Entry.of(actual.get(column).text() + "*", Tone.BAD));
                }
            }
        }
        return new Table(Table.Kind.WORDS, List.of(), List.of(expected, actual));
    }

    private static List<Entry> entries(String name, Optional<List<Offset>> kicks) {
        List<Entry> entries = new ArrayList<>(List.of(Entry.of(name)));
        if (kicks.isEmpty()) {
            entries.add(Entry.of("no fixed list", Tone.FAINT));
        }
        kicks.orElse(List.of()).forEach(kick -> entries.add(Entry.of(kick.toString())));
        return entries;
    }
}
