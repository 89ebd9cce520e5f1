package io.github.minokick.internal.tables;

import static java.util.stream.Collectors.toList;

import io.github.minokick.BadInputException;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.report.Block;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kick tables in one text, each held against the system that it is nearest to. Nothing in the text is run. */
public final class TableCheck {
    public static final int MAX_CHARACTERS = 1_000_000;

    /** So many rows that look like kicks are a table, even if no system is near it. */
    private static final int FEWEST_ROWS = 4;

    /** A missing comma is a slip if fewer than one pair in this many lacks it, and otherwise the file's style. */
    private static final int PAIRS_PER_SLIP = 4;

    private static final int MOST_BOARDS = 12;

    private final List<TableSet> sets;
    private final List<String> strangers = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    private TableCheck(TableFinder.Tables found, List<KickTable> systems) {
        sets = TableSet.of(found.tables(), systems);
        findStrangers(found);
        for (int i = 0; i < sets.size(); i++) {
            addFaults(sets.get(i), i == 0 ? null : sets.get(i - 1));
        }
        boolean isPartial = Stream.of(Tetromino.I, Tetromino.T)
                .anyMatch(type -> sets.stream().noneMatch(set -> set.covers(type)));
        if (isPartial && !strangers.isEmpty()) {
            faults.add("Not every piece's table was understood.");
        }
    }

    /** Returns the catalogue's tables, SRS first so that it wins a tie. */
    public static List<KickTable> catalogue() {
        return RotationSystems.all().stream()
                .filter(KickTable.class::isInstance)
                .map(KickTable.class::cast)
                .collect(toList());
    }

    public static TableCheck of(String text) {
        return of(text, catalogue());
    }

    /**
     * Checks a text against some systems, of which the first wins a tie.
     *
     * @throws BadInputException if no table in it is near one of them
     */
    public static TableCheck of(String text, List<KickTable> systems) {
        if (text.length() > MAX_CHARACTERS) {
            throw new BadInputException(
                    "the text has " + text.length() + " characters; give at most " + MAX_CHARACTERS);
        }
        PairScanner scanner = new PairScanner(text);
        TableFinder finder = new TableFinder(systems);
        TableFinder.Tables best = Row.cuts(scanner.scan()).stream()
                .map(finder::in)
                .reduce((first, later) -> later.score() > first.score() ? later : first)
                .orElseThrow();
        if (scanner.lineOfLostSign != 0) {
            throw new BadInputException(
                    "line " + scanner.lineOfLostSign + " has a byte that may be a minus sign; save the file as UTF-8");
        }
        TableCheck check = new TableCheck(best, systems);
        if (check.sets.isEmpty()) {
            throw new BadInputException(
                    check.strangers.isEmpty()
                            ? "no kick table was found; give a file with four or more rows of pairs, such as (0,0) (-1,0) (-1,1) (0,-2) (-1,-2)"
                            : "the pairs in " + String.join(", ", Words.first(check.strangers, FEWEST_ROWS))
                                    + " are near "
                                    + (systems.size() == 1
                                            ? "no table of " + Words.name(systems.get(0))
                                            : "no known system")
                                    + " in any usual layout, so nothing is corrected; try the game itself with check --exec");
        }
        return check;
    }

    private void findStrangers(TableFinder.Tables found) {
        Set<Pair> understood = new HashSet<>();
        found.tables()
                .forEach(table -> table.get(0)
                        .rows()
                        .forEach(row -> understood.add(row.pairs().get(0))));
        List<Row> run = new ArrayList<>();
        for (Row row : found.rows()) {
            boolean isStrange = !understood.contains(row.pairs().get(0))
                    && (row.looksLikeKicks() || (!run.isEmpty() && row.continues(run.get(0))));
            if (!isStrange) {
                endRun(run);
            } else {
                run.add(row);
            }
        }
        endRun(run);
    }

    private void endRun(List<Row> run) {
        // Rows of nothing but (0,0), as O has, hold no kick to understand.
        if (run.size() >= FEWEST_ROWS && !run.stream().allMatch(Row::isZeros)) {
            strangers.add(lines(run));
        }
        run.clear();
    }

    static String lines(List<Row> rows) {
        int first = rows.get(0).line();
        int last = rows.get(rows.size() - 1).lastLine();
        return first == last ? "line " + first : "lines " + first + " to " + last;
    }

    private void addFaults(TableSet set, @Nullable TableSet before) {
        for (TableReading reading : set.readings()) {
            Optional<TableReading> rival = set.rival(reading);
            rival.ifPresent(other -> faults.add("The table in " + reading.lines()
                    + " fits no reading exactly, and two that"
                    + " disagree on what is wrong: " + reading.layout() + ", " + set.axes() + "; and " + other.layout()
                    + ", "
                    + other.sheet().axes() + ". Label its rows, as with // 0->R."));
            reading.remarks()
                    .forEach(remark -> faults.addAll(rival.isEmpty() ? List.of("Line " + remark + ".") : List.of()));
        }
        set.readings().forEach(this::addMissingComma);
        String lines = set.readings().get(0).lines();
        if (sets.size() == 1 && set.readings().stream().allMatch(TableCheck::isGuessedCounterClockwise)) {
            faults.add("The rows from " + lines + " on are right only for counter-clockwise turns. If they are the"
                    + " clockwise ones, x is negated; if not, " + TableReading.LABEL_THEM + ".");
        }
        if (set.axes().negatesX()) {
            faults.add("The kicks from " + lines
                    + " on have x negated. That is right only if the game subtracts them, or counts"
                    + " x or its states the other way; otherwise negate each x.");
        } else if (before != null && before.axes() != set.axes() && !before.overlaps(set)) {
            faults.add("The table in " + lines + " has " + set.axes() + ", but the one before it has " + before.axes()
                    + ". If one game uses both, one of them is flipped.");
        }
    }

    private static boolean isGuessedCounterClockwise(TableReading reading) {
        return !reading.isLabelled()
                && reading.labels().stream().allMatch(label -> label.turn() == Turn.COUNTERCLOCKWISE);
    }

    /** The digits of such a pair are right, but a program would subtract one from the other. */
    private void addMissingComma(TableReading reading) {
        List<Pair> pairs =
                reading.rows().stream().flatMap(row -> row.pairs().stream()).collect(toList());
        List<Pair> bare = pairs.stream().filter(pair -> !pair.hasComma()).collect(toList());
        if (!bare.isEmpty() && PAIRS_PER_SLIP * bare.size() < pairs.size()) {
            faults.add("Line " + bare.get(0).line() + ": " + bare.get(0).numbers() + " lacks its comma.");
        }
    }

    public List<TableSet> sets() {
        return sets;
    }

    /** Tells whether every table that was understood is right, and none that matters was passed over. */
    public boolean isRight() {
        return faults.isEmpty()
                && sets.stream().allMatch(set -> set.wrongEntries().isEmpty());
    }

    /** Returns the sentences on what is wrong or not understood, apart from single entries. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>(faults);
        if (!strangers.isEmpty()) {
            remarks.add("Not understood, and so not checked: " + String.join(", ", Words.first(strangers, MOST_BOARDS))
                    + ".");
        }
        return remarks;
    }

    /** Returns a sentence on the pieces that no table was for, unless there are none. */
    List<String> absences() {
        List<Tetromino> unseen = EnumSet.complementOf(EnumSet.of(Tetromino.O)).stream()
                .filter(type -> sets.stream().noneMatch(set -> set.covers(type)))
                .collect(toList());
        return unseen.isEmpty() ? List.of() : List.of("No kicks were found for " + Words.spaced(unseen) + ".");
    }

    /** Returns the whole report, with wrong entries numbered from 0 in their ids. The name is the file's, made printable. */
    public List<Block> report(String name) {
        List<Block> blocks = new ArrayList<>();
        int entries = 0;
        for (TableSet set : sets) {
            int count = set.wrongEntries().size();
            boolean isExact = set.readings().stream().allMatch(reading -> reading.faults() == 0)
                    && !set.axes().negatesX();
            String verdict = isExact
                    ? "equal to "
                    : count == 0 ? "nearest to " : count + (count == 1 ? " wrong entry" : " wrong entries") + " for ";
            List<String> tables = set.readings().stream()
                    .map(reading -> reading.lines() + ": "
                            + Words.spaced(reading.sheet().types()) + ", " + reading.layout())
                    .collect(toList());
            blocks.add(new Block.Section(
                    name + ": " + verdict + Words.name(set.system()) + ", as " + set.axes() + " ("
                            + set.axes().id() + ")",
                    "",
                    List.of(new Block.Paragraphs(tables, Block.Tone.PLAIN))));
            for (WrongEntry entry : set.wrongEntries()) {
                Block shown = entries >= MOST_BOARDS
                        ? Block.Paragraphs.of("(boards are drawn for the first " + MOST_BOARDS + " entries)")
                        : Witness.of(set.system(), entry)
                                .map(Witness::boards)
                                .orElse(Block.Paragraphs.of("No board shows this one."));
                String heading = name + ":" + entry.line() + ": " + advice(entry);
                blocks.add(new Block.Section(heading, String.valueOf(entries++), List.of(shown)));
            }
        }
        absences().forEach(sentence -> blocks.add(Block.Paragraphs.of(sentence)));
        blocks.add(new Block.Paragraphs(remarks(), Block.Tone.BAD));
        blocks.add(Block.Paragraphs.of(
                "A table cannot tell whether the game's y really points that way, or how the game looks its"
                        + " rows up. check --exec tries the game itself."));
        return blocks;
    }

    private static String advice(WrongEntry entry) {
        Pair found = entry.found();
        if (found == null) {
            return entry.place() + " is missing; write " + entry.wanted();
        }
        return entry.place() + " is " + found.numbers()
                + (entry.wanted() == null ? "; remove it" : "; write " + entry.wanted());
    }
}
