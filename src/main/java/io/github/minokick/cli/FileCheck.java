package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.report.TextLayout;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.tables.Pair;
import io.github.minokick.internal.tables.TableCheck;
import io.github.minokick.internal.tables.TableSet;
import io.github.minokick.internal.tables.WrongEntry;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code check} says of a file.
 *
 * @param remarks what {@code --plain} has no field for
 */
record FileCheck(boolean isRight, String text, String plain, List<String> remarks) {
    static FileCheck of(String file, String source, List<KickTable> systems) {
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
        return new FileCheck(
                check.isRight(), TextLayout.of(check.report(name)), String.join("\n", lines), check.remarks());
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
                    true, name + ": a kick file (y-up), equal to " + Words.name(nearest), heading, List.of());
        }
        String remark = "As a kick file it differs from " + Words.name(nearest) + " in " + Words.transitions(differing)
                + "; compare shows a board for each.";
        try {
            FileCheck rows = of(name, TableCheck.of(source, List.of(nearest)));
            if (!rows.isRight) {
                return new FileCheck(false, rows.text + "\n\n" + remark, rows.plain, List.of(remark));
            }
        } catch (BadInputException noRowIsNear) {
            if (2 * differing.size() > Transition.all(table.turns()).size()) {
                throw noRowIsNear;
            }
        }
        return new FileCheck(false, name + ": a kick file (y-up). " + remark, heading, List.of(remark));
    }

    private static List<Transition> differing(KickTable table, KickTable system) {
        List<Transition> rows =
                Transition.all(table.turns().size() > system.turns().size() ? table.turns() : system.turns());
        return rows.stream()
                .filter(row -> !moves(table, row).equals(moves(system, row)))
                .toList();
    }

    private static List<Offset> moves(KickTable table, Transition row) {
        return table.turns().contains(row.turn())
                ? table.kicks(row).stream().map(table.baseShift(row)::plus).toList()
                : List.of();
    }
}
