package io.github.minokick.compare;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.Reach.Example;
import io.github.minokick.compare.Reach.Gap;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Block.Boards;
import io.github.minokick.internal.report.Block.Entry;
import io.github.minokick.internal.report.Block.Fact;
import io.github.minokick.internal.report.Block.Heading;
import io.github.minokick.internal.report.Block.Paragraphs;
import io.github.minokick.internal.report.Block.Section;
import io.github.minokick.internal.report.Block.Table;
import io.github.minokick.internal.report.Block.Tone;
import io.github.minokick.internal.report.Picture;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Figures;
import io.github.minokick.internal.text.Text;
import io.github.minokick.moves.Key;
import io.github.minokick.moves.MoveGenerator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Chooses what the report of a {@link Reach} shows.
 *
 * @param gaps in the order of {@link Reach#gaps}
 */
record ReachContent(List<RotationSystem> systems, long positions, List<Gap> gaps) {
    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        blocks.add(Paragraphs.of(Figures.grouped(positions) + (positions == 1 ? " position: " : " positions: ")
                + Figures.count(positions / Tetromino.values().length, "board")
                + " with each of the 7 pieces, from each system's own spawn, under soft drop."));
        blocks.add(matrix(
                "Positions in which the placements differ",
                Gap::differingPositions,
                count -> Figures.percent(count, positions)));
        blocks.add(matrix(
                "Placements that the row's system reaches and the column's does not",
                Gap::placements,
                Figures::grouped));
        if (gaps.stream().anyMatch(gap -> gap.simplest().isPresent())) {
            blocks.add(new Heading("The simplest placement that only one reaches, and the start of its last turn"));
        }
        for (int index = 0; index < gaps.size(); index++) {
            Gap gap = gaps.get(index);
            if (gap.simplest().isPresent()) {
                blocks.add(example(gap, gap.simplest().get(), id(index)));
            }
        }
        return blocks;
    }

    private Section matrix(String heading, ToLongFunction<Gap> measure, LongFunction<String> figure) {
        double largest = Math.max(1, gaps.stream().mapToLong(measure).max().orElse(0));
        List<String> header = new ArrayList<>(List.of(""));
        List<List<Entry>> rows = new ArrayList<>();
        int index = 0;
        for (RotationSystem system : systems) {
            List<Entry> row = new ArrayList<>();
            for (; row.size() < systems.size() - 1; index++) {
                long count = measure.applyAsLong(gaps.get(index));
                String link = gaps.get(index).simplest().isPresent() ? id(index) : "";
                row.add(new Entry(figure.apply(count), Tone.PLAIN, link, (int) Math.ceil(100 * count / largest)));
            }
            // A system has no gap to itself.
            row.add(rows.size(), Entry.of("-", Tone.FAINT));
            row.add(0, Entry.of(name(system)));
            header.add(name(system));
            rows.add(row);
        }
        return new Section(heading, "", List.of(new Table(Table.Kind.FIGURES, header, rows)));
    }

    private static Section example(Gap gap, Example example, String id) {
        Piece piece = example.path().piece();
        List<String> keys = example.path().keys().stream().map(Key::id).collect(toList());
        Picture picture = new Picture("placed", example.board(), lastTurn(gap.first(), example), piece, List.of(), "");
        return new Section(
                name(gap.first()) + " reaches this, and " + name(gap.second()) + " does not:",
                id,
                List.of(
                        new Boards(List.of(picture), Integer.MAX_VALUE),
                        new Fact("board", example.board().toString()),
                        new Fact("spawn", example.start().toString()),
                        new Fact("keys", keys.isEmpty() ? "none" : Words.spaced(keys)),
                        new Fact("piece", piece.toString()),
                        Paragraphs.of(Figures.count(gap.placements(), "such placement") + ", in "
                                + Figures.count(gap.positions(), "position") + ".")));
    }

    /** Returns where the last turn began, leaving out those that are up in the air. */
    private static @Nullable Piece lastTurn(RotationSystem system, Example example) {
        List<Key> keys = example.path().keys();
        List<Piece> positions = MoveGenerator.of(system).replay(example.board(), example.start(), keys);
        for (int key = keys.size() - 1; key >= 0; key--) {
            if (keys.get(key).turn().isPresent()
                    && positions.get(key).minY() <= example.board().stackHeight()) {
                return positions.get(key);
            }
        }
        return null;
    }

    private static String id(int index) {
        return "gap-" + index;
    }

    private static String name(RotationSystem system) {
        return Text.printable(system.name());
    }
}
