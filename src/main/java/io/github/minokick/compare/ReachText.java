package io.github.minokick.compare;

import static java.util.stream.Collectors.joining;

import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.compare.Reach.Example;
import io.github.minokick.compare.Reach.Gap;
import io.github.minokick.internal.text.Figures;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextPicture;
import io.github.minokick.moves.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A {@link Reach} as text. */
final class ReachText {
    private final Reach reach;
    private final List<String> lines = new ArrayList<>();

    private ReachText(Reach reach) {
        this.reach = reach;
    }

    static String of(Reach reach) {
        return new ReachText(reach).report();
    }

    private String report() {
        long positions = reach.positions();
        lines.add(Figures.grouped(positions) + " positions: "
                + Figures.count(positions / Tetromino.values().length, "board") + " with each of the 7 pieces");
        matrix("Positions in which the placements differ", gap -> Figures.percent(gap.differingPositions(), positions));
        matrix(
                "Placements that the row's system reaches and the column's does not",
                gap -> Figures.grouped(gap.placements()));
        for (Gap gap : reach.gaps()) {
            gap.simplest().ifPresent(example -> example(gap, example));
        }
        return String.join("\n", lines);
    }

    private void matrix(String title, Function<Gap, String> figure) {
        int count = reach.systems().size();
        List<List<String>> columns = new ArrayList<>();
        List<String> names = new ArrayList<>(List.of(""));
        reach.systems().forEach(system -> names.add(name(system)));
        columns.add(names);
        for (int second = 0; second < count; second++) {
            List<String> column = new ArrayList<>(List.of(names.get(second + 1)));
            for (int first = 0; first < count; first++) {
                column.add(first == second ? "-" : figure.apply(reach.gap(first, second)));
            }
            int width = column.stream().mapToInt(String::length).max().orElse(0);
            column.replaceAll(cell -> " ".repeat(width - cell.length()) + cell);
            columns.add(column);
        }
        lines.add("");
        lines.add(title);
        lines.addAll(TextPicture.sideBySide(columns));
    }

    private void example(Gap gap, Example example) {
        List<Key> keys = example.path().keys();
        lines.add("");
        lines.add(name(gap.first()) + " reaches this, and " + name(gap.second()) + " does not:");
        lines.addAll(TextPicture.sideBySide(List.of(
                new TextPicture(example.board()).piece(example.path().piece()).lines(),
                List.of(
                        "piece  " + example.path().piece(),
                        "spawn  " + example.start(),
                        "keys   "
                                + (keys.isEmpty()
                                        ? "none"
                                        : keys.stream().map(Key::id).collect(joining(" ")))))));
        lines.add("board  " + example.board());
    }

    private static String name(RotationSystem system) {
        return Text.printable(system.name());
    }
}
