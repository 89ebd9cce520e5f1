package io.github.minokick.cli.exec;

import static java.util.stream.Collectors.joining;

import io.github.minokick.Orientation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Abort;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes a comparison past a program's crashes. Code that crashes once does so on thousands of the turns asked, and each
 * costs a new process. So an attempt ends after a few, and the next keeps away from what set them off: an edge of the
 * field, or else a turn or a piece. No answer is ever made up.
 */
public final class Crashes {
    private static final int CRASHES_IN_AN_ATTEMPT = 20;
    private static final int ATTEMPTS = 6;
    private static final int CRASHES_SHOWN = 2;

    private final Program program;
    private final TestField field;
    private final Set<Tetromino> types;
    private final Set<Turn> turns;
    private final Set<Edge> avoided = EnumSet.noneOf(Edge.class);
    private final List<String> leftOut = new ArrayList<>();

    /** Those on the field compared. The diagnosis also asks about others, which a program need not survive. */
    private final List<Crash> seen = new ArrayList<>();

    /** One crash for each edge, turn or piece that is kept away from. */
    private final List<Crash> telling = new ArrayList<>();

    private int crashesLeft;

    public Crashes(Program program, Collection<Tetromino> types, Collection<Turn> turns) {
        this.program = program;
        this.field = program.field().boards();
        this.types = EnumSet.copyOf(types);
        this.turns = EnumSet.copyOf(turns);
    }

    /** Returns the result of the last attempt, if it has one. An attempt is to cover {@link #types} and {@link #turns}. */
    public <T> Optional<T> attempt(Function<Program, T> work) {
        for (int attempt = 1; ; attempt++) {
            int known = seen.size();
            Optional<T> result = once(work);
            if (crashesLeft > 0 || attempt == ATTEMPTS || !program.hasAnswered()) {
                return result;
            }
            // On a field of the wrong size, no edge, turn or piece is to blame.
            if (attempt == 1 && FieldFinder.otherSize(program).isPresent()) {
                return result;
            }
            int detours = telling.size();
            seen.subList(known, seen.size()).forEach(this::keepAwayFrom);
            if (telling.size() == detours || types.isEmpty() || turns.isEmpty()) {
                return result;
            }
        }
    }

    private <T> Optional<T> once(Function<Program, T> work) {
        crashesLeft = CRASHES_IN_AN_ATTEMPT;
        try {
            return Optional.of(work.apply(program.avoiding(avoided).telling(this::count)));
        } catch (Abort e) {
            if (crashesLeft > 0) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private void count(Crash crash) {
        if (crash.board().width() == field.width()
                && crash.board().height() == field.empty().height()) {
            seen.add(crash);
        }
        crashesLeft = program.hasAnswered() ? crashesLeft - 1 : 0;
        if (crashesLeft <= 0) {
            throw new Abort("the program crashed " + CRASHES_IN_AN_ATTEMPT + " times");
        }
    }

    private void keepAwayFrom(Crash crash) {
        Tetromino type = crash.start().type();
        // The second time is a new process's first line, so the turn itself is to blame.
        if (!types.contains(type)
                || !turns.contains(crash.turn())
                || !recurs(crash, avoided)
                || !recurs(crash, avoided)) {
            return;
        }
        telling.add(crash);
        if (!recurs(crash, EnumSet.allOf(Edge.class))) {
            avoided.addAll(setsOfEdges()
                    .filter(edges -> edges.containsAll(avoided) && !recurs(crash, edges))
                    .findFirst()
                    .orElse(EnumSet.allOf(Edge.class)));
        } else if (turns.size() > 1 && crashesForEveryType(crash.start().orientation(), crash.turn())) {
            turns.remove(crash.turn());
            leftOut.add("the " + crash.turn().id() + " turn");
        } else {
            types.remove(type);
            leftOut.add(type.name());
        }
    }

    private boolean recurs(Crash crash, Set<Edge> edges) {
        List<Crash> again = new ArrayList<>();
        program.avoiding(edges).telling(again::add).end(crash.board(), crash.start(), crash.turn());
        return !again.isEmpty();
    }

    private boolean crashesForEveryType(Orientation from, Turn turn) {
        return types.stream()
                .filter(type -> type != Tetromino.O)
                .map(type -> field.openStart(new Transition(type, from, turn)))
                .map(start -> program.end(field.empty(), start, turn).isEmpty())
                .reduce(Boolean::logicalAnd)
                .orElse(false);
    }

    /** The smallest come first. */
    private static Stream<Set<Edge>> setsOfEdges() {
        return IntStream.range(1, 1 << Edge.values().length)
                .boxed()
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .map(bits -> Set.copyOf(Stream.of(Edge.values())
                        .filter(edge -> ((bits >> edge.ordinal()) & 1) != 0)
                        .toList()));
    }

    public Set<Tetromino> types() {
        return types;
    }

    /** Returns the turns that are left, if one was left out. */
    public Optional<Set<Turn>> turns() {
        return Optional.of(turns).filter(left -> telling.stream().anyMatch(crash -> !left.contains(crash.turn())));
    }

    /** Tells whether the program has yet to answer a line, which makes a crash bad input rather than a finding. */
    public boolean cameFirst() {
        return !seen.isEmpty() && !program.hasAnswered();
    }

    /** Returns the rest of a sentence about the first crash, which starts with the program. */
    public String first() {
        Conversation.Death death = seen.get(0).death();
        return death.how() + death.where() + death.errors().clause();
    }

    /** Returns the lines of the report: none if there was no crash. */
    public List<String> lines() {
        if (seen.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of("refuted: " + Words.name(program) + " crashes, on a "
                + program.field().size() + " field."));
        (telling.isEmpty() ? seen.subList(0, 1) : telling)
                .stream().limit(CRASHES_SHOWN).forEach(crash -> lines.addAll(crash.lines()));
        if (!avoided.isEmpty()) {
            lines.add("Likely cause: the code throws when a test leaves its array past "
                    + avoided.stream().map(edge -> edge.words).collect(joining(" or "))
                    + "; check the bounds before reading a cell.");
            lines.add(
                    "The same turns are answered further in, with filled cells for the edge, so the rest were sent so.");
        }
        if (!leftOut.isEmpty()) {
            lines.add("Left out, for crashing too often: " + String.join(", ", leftOut) + ".");
        }
        return lines;
    }
}
