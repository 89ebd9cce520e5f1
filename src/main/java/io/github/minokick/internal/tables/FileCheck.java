package io.github.minokick.internal.tables;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What {@code check} and the playground say of a file.
 *
 * @param sets the tables whose entries the report goes through
 * @param remarks what {@code --plain} has no field for
 */
public record FileCheck(boolean isRight, List<Block> report, List<TableSet> sets, String plain, List<String> remarks) {
    public static FileCheck of(String file, String source, List<KickTable> systems) {
        String name = Text.printable(file);
        return kickFile(source)
                .map(table -> ofKickFile(name, source, table, systems))
                .orElseGet(() -> of(name, TableCheck.of(source, systems)));
    }

    private static FileCheck of(String name, TableCheck check) {
        List<String> lines = new ArrayList<>();
        String heading = "";
        for (TableSet set : check.sets()) {
            String next = Words.name(set.system()) + "\t" + set.axes().id();
            lines.addAll(next.equals(heading) ? List.of() : List.of(next));
            heading = next;
            for (WrongEntry entry : set.wrongEntries()) {
                Pair found = entry.found();
                lines.add(entry.line() + "\t" + plain(found == null ? null : found.numbers()) + "\t"
                        + plain(entry.wanted()));
            }
        }
        List<String> remarks = new ArrayList<>(check.absences());
        remarks.addAll(check.remarks());
        return new FileCheck(check.isRight(), check.report(name), check.sets(), String.join("\n", lines), remarks);
    }

    private static String plain(@Nullable Offset pair) {
        return pair == null ? "none" : pair.dx() + "," + pair.dy();
    }

    private static Optional<KickTable> kickFile(String source) {
        try {
            return Optional.of(KickFile.parse("file", source));
        } catch (BadInputException anotherKindOfFile) {
            return Optional.empty();
        }
    }

    /** A kick file's meaning is known, so its references, its O and its short lists are checked too. */
    private static FileCheck ofKickFile(String name, String source, KickTable table, List<KickTable> systems) {
        KickTable nearest = Collections.min(
                systems,
                Comparator.comparingInt(system -> differing(table, system).size()));
        List<Transition> differing = differing(table, nearest);
        String heading = Words.name(nearest) + "\ty-up";
        if (differing.isEmpty()) {
            return new FileCheck(
                    true,
                    paragraph(name + ": a kick file (y-up), equal to " + Words.name(nearest)),
                    List.of(),
                    heading,
                    List.of());
        }
        String remark = "As a kick file it differs from " + Words.name(nearest) + " in " + Words.transitions(differing)
                + "; compare shows a board for each.";
        try {
            FileCheck rows = of(name, TableCheck.of(source, List.of(nearest)));
            if (!rows.isRight) {
                List<Block> report = new ArrayList<>(rows.report);
                report.addAll(paragraph(remark));
                return new FileCheck(false, report, rows.sets, rows.plain, List.of(remark));
            }
        } catch (BadInputException noRowIsNear) {
            if (2 * differing.size() > Transition.all(table.turns()).size()) {
                throw noRowIsNear;
            }
        }
        return new FileCheck(
                false, paragraph(name + ": a kick file (y-up). " + remark), List.of(), heading, List.of(remark));
    }

    private static List<Block> paragraph(String text) {
        return List.of(Block.Paragraphs.of(text));
    }

    private static List<Transition> differing(KickTable table, KickTable system) {
        List<Transition> rows =
                Transition.all(table.turns().size() > system.turns().size() ? table.turns() : system.turns());
        return rows.stream()
                .filter(row -> !moves(table, row).equals(moves(system, row)))
                .collect(Collectors.toList());
    }

    private static List<Offset> moves(KickTable table, Transition row) {
        return table.turns().contains(row.turn())
                ? table.kicks(row).stream().map(table.baseShift(row)::plus).collect(Collectors.toList())
                : List.of();
    }
}
