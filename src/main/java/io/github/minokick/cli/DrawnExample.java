package io.github.minokick.cli;

import io.github.minokick.Cell;
import io.github.minokick.cli.exec.Program;
import io.github.minokick.compare.Counterexample;
import io.github.minokick.format.Svg;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code counterexample.mustache} shows. The template calls these methods by name. */
record DrawnExample(Counterexample source, @Nullable Program program) {
    record Figure(Svg svg, String trace) {}

    record Fact(String term, String value) {}

    String summary() {
        return source.summary();
    }

    /** All figures show the same rows, so that they can be compared by eye. */
    List<Figure> figures() {
        IntSummaryStatistics rows = source.answers().stream()
                .flatMap(answer ->
                        Stream.of(answer.rotation().start(), answer.rotation().piece()))
                .flatMap(piece -> piece.cells().stream())
                .mapToInt(Cell::y)
                .filter(y -> y >= 0 && y < source.board().height())
                .summaryStatistics();
        List<Figure> figures = new ArrayList<>();
        for (Counterexample.Answer answer : source.answers()) {
            Svg picture = new DrawnTurn(answer.board(), answer.rotation(), answer.attempts()).svg(answer.label());
            figures.add(new Figure(picture.withRows(rows.getMin(), rows.getMax()), answer.toString()));
        }
        return figures;
    }

    List<Fact> facts() {
        String fewest = source.isSmallest() ? ", the fewest possible" : ", the fewest found";
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact("Board", source.board().toString()));
        facts.add(new Fact("Filled cells", source.board().filledCells() + fewest));
        source.fumen().ifPresent(fumen -> facts.add(new Fact("Fumen", fumen)));
        if (program == null) {
            facts.add(new Fact("Java", source.java()));
        } else {
            facts.add(new Fact("Send", program.question(source)));
            facts.add(new Fact("Expect", program.expected(source)));
        }
        return facts;
    }
}
