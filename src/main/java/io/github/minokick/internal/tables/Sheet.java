package io.github.minokick.internal.tables;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The numbers that a right table would have: one system's lists for some pieces, as a file might write them. */
record Sheet(KickTable system, List<Tetromino> types, Axes axes, Form form, Map<Label, List<Offset>> rows) {
    enum Form {
        KICKS(""),
        WITHOUT_ZERO(", without the leading (0,0)"),
        MOVES(", as whole moves of the centre");

        final String words;

        Form(String words) {
            this.words = words;
        }
    }

    /** Returns every sheet of some systems, in their order. O has none: one test tells nothing. */
    static List<Sheet> of(List<KickTable> systems) {
        List<Sheet> sheets = new ArrayList<>();
        for (KickTable system : systems) {
            for (Form form : Form.values()) {
                Map<Map<Label, List<Offset>>, List<Tetromino>> alike = new LinkedHashMap<>();
                for (Tetromino type : EnumSet.complementOf(EnumSet.of(Tetromino.O))) {
                    Map<Label, List<Offset>> lists = lists(system, type, form);
                    if (form == Form.KICKS || !lists.equals(lists(system, type, Form.KICKS))) {
                        alike.computeIfAbsent(lists, key -> new ArrayList<>()).add(type);
                    }
                }
                for (Axes axes : Axes.values()) {
                    alike.forEach((lists, types) -> {
                        Map<Label, List<Offset>> written = new LinkedHashMap<>();
                        lists.forEach((label, list) -> written.put(
                                label, list.stream().map(axes::write).collect(toList())));
                        sheets.add(new Sheet(system, types, axes, form, written));
                    });
                }
            }
        }
        return sheets;
    }

    private static Map<Label, List<Offset>> lists(KickTable system, Tetromino type, Form form) {
        Map<Label, List<Offset>> lists = new LinkedHashMap<>();
        for (Transition row : Transition.all(system.turns())) {
            if (row.type() == type) {
                List<Offset> kicks = new ArrayList<>(system.kicks(row));
                if (form == Form.WITHOUT_ZERO && kicks.get(0).equals(Offset.ZERO)) {
                    kicks.remove(0);
                }
                kicks.replaceAll(kick -> form == Form.MOVES ? kick.plus(system.baseShift(row)) : kick);
                lists.put(new Label(row.from(), row.turn()), kicks);
            }
        }
        return lists;
    }

    /** Returns each state's offsets less those of the first, or none if the lists are not such differences. */
    List<List<Offset>> offsets() {
        List<List<Offset>> offsets = new ArrayList<>();
        List<Offset> current = List.of();
        for (Orientation from : Orientation.values()) {
            List<Offset> there = requireNonNull(rows.get(new Label(from, Turn.CLOCKWISE)));
            List<Offset> back = rows.get(new Label(from.turn(Turn.CLOCKWISE), Turn.COUNTERCLOCKWISE));
            current = offsets.isEmpty() ? Collections.nCopies(there.size(), Offset.ZERO) : current;
            if (there.size() != current.size()
                    || !there.stream().map(Offset::negate).collect(toList()).equals(back)) {
                return List.of();
            }
            offsets.add(current);
            current = new ArrayList<>(current);
            for (int test = 0; test < there.size(); test++) {
                current.set(test, current.get(test).minus(there.get(test)));
            }
        }
        return current.equals(offsets.get(0)) && form != Form.WITHOUT_ZERO ? offsets : List.of();
    }

    /** Returns the first turn that has this very list. */
    Optional<Label> turnWith(List<Offset> numbers) {
        return rows.keySet().stream()
                .filter(label -> numbers.equals(rows.get(label)))
                .findFirst();
    }

    /** Returns the kicks, y upward, that a row with these numbers stands for. */
    List<Offset> kicks(Label label, List<Offset> numbers) {
        Offset shift = form == Form.MOVES ? system.baseShift(label.of(types.get(0))) : Offset.ZERO;
        List<Offset> kicks = new ArrayList<>(form == Form.WITHOUT_ZERO ? List.of(Offset.ZERO) : List.of());
        numbers.forEach(pair -> kicks.add(axes.read(pair).minus(shift)));
        return kicks;
    }
}
