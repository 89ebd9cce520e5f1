package io.github.minokick.internal.export;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.ForcedOutcome;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * A few turns on which a wrong table is likely to answer wrongly. A test that is lost or changed shows where it should
 * win. One that is early or extra shows only where it fits and should not win, so the boards leave room for such rivals.
 */
public final class CaseSet {
    private static final int FEWEST = 200;

    /** With its comments, a file stays within 2,000 lines. */
    private static final int MOST = 1980;

    /** How far from the unkicked turn a mistaken test is looked for. */
    private static final int REACH = 3;

    /** A tiny field may not have the fewest different cases. */
    private static final int MOST_ROUNDS_OF_RUBBLE = 50;

    public record Case(Board board, Piece start, Turn turn) {}

    public record Section(String title, List<Case> cases) {}

    private final RotationSystem system;
    private final Random random = new Random(0);
    private final List<Section> sections = new ArrayList<>();
    private final Set<Case> taken = new HashSet<>();
    private int leftOut;

    /** Makes the cases of a piece's first turn. They are the same on every machine. */
    public CaseSet(RotationSystem system, int width, int height) {
        this.system = system;
        TestField field = Scope.DEFAULT.withField(width, height).field();
        List<ForcedOutcome> outcomes = new ArrayList<>();
        List<Case> wins = new ArrayList<>();
        List<Case> edges = new ArrayList<>();
        List<Case> rivals = new ArrayList<>();
        for (Transition transition : Transition.all(system.turns())) {
            List<ForcedOutcome> ofTransition = ForcedOutcome.all(system, field, transition, random);
            for (List<Case> cases : againstRivals(ofTransition)) {
                wins.add(cases.get(0));
                rivals.addAll(cases.subList(1, cases.size()));
            }
            edges.addAll(atEdges(field.empty(), transition));
            outcomes.addAll(ofTransition);
        }
        add("Each kick wins, and each turn is blocked", wins);
        add("Walls and floor", edges);
        add("Order: other positions fit too, and must not be taken", rivals);
        add("Among rubble", amongRubble(outcomes));
    }

    public List<Section> sections() {
        return sections;
    }

    /** Returns how many cases there was no room for. */
    public int leftOut() {
        return leftOut;
    }

    /** Where a section is too long, it is thinned evenly, so that no piece goes without. */
    private void add(String title, List<Case> cases) {
        List<Case> fresh =
                cases.stream().distinct().filter(each -> !taken.contains(each)).collect(toList());
        int count = Math.min(fresh.size(), MOST - taken.size());
        List<Case> kept = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            kept.add(fresh.get((int) (i * fresh.size() / count)));
        }
        taken.addAll(kept);
        leftOut += fresh.size() - count;
        if (count > 0) {
            sections.add(new Section(title, kept));
        }
    }

    /**
     * Returns one or more cases for each outcome of a transition. Each later test fits in one of them, if it can. Any
     * other position fits in a case of the latest outcome that allows it, where it shows wherever it is in a list.
     */
    private static List<List<Case>> againstRivals(List<ForcedOutcome> outcomes) {
        List<Offset> strays = new ArrayList<>();
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -REACH; dx <= REACH; dx++) {
                strays.add(new Offset(dx, dy));
            }
        }
        List<List<Case>> all = new ArrayList<>();
        for (int i = outcomes.size() - 1; i >= 0; i--) {
            ForcedOutcome outcome = outcomes.get(i);
            Piece unkicked =
                    outcome.simplest().start().turnInBox(outcome.simplest().turn());
            List<Piece> rivals = new ArrayList<>(outcome.laterTests());
            strays.forEach(stray -> rivals.add(unkicked.move(stray)));
            List<Case> cases = new ArrayList<>();
            Optional<Step> next = outcome.leavingRoomFor(rivals);
            while (next.isPresent() && rivals.removeIf(next.get().board()::fits)) {
                cases.add(of(next.get()));
                next = outcome.leavingRoomFor(rivals);
            }
            strays.removeIf(stray -> !rivals.contains(unkicked.move(stray)));
            all.add(0, cases.isEmpty() ? List.of(of(outcome.simplest())) : cases);
        }
        return all;
    }

    private static List<Case> atEdges(Board empty, Transition transition) {
        Piece corner = Piece.ofBounds(transition.type(), transition.from(), 0, 0);
        int right = empty.width() - 1 - corner.maxX();
        int halfway = (empty.height() - 1 - corner.maxY()) / 2;
        return List.of(
                new Case(empty, corner.move(0, halfway), transition.turn()),
                new Case(empty, corner.move(right, halfway), transition.turn()),
                new Case(empty, corner.move(right / 2, 0), transition.turn()));
    }

    private List<Case> amongRubble(List<ForcedOutcome> outcomes) {
        List<Case> cases = new ArrayList<>();
        Set<Case> all = new HashSet<>(taken);
        for (int round = 0; round == 0 || (round < MOST_ROUNDS_OF_RUBBLE && all.size() < FEWEST); round++) {
            for (ForcedOutcome outcome : outcomes) {
                Case another = of(outcome.another(random));
                if (!dependsOnTheTop(another) && all.add(another)) {
                    cases.add(another);
                }
            }
        }
        return cases;
    }

    /** Games differ in whether a piece may stick out there, and that is no matter of their table. */
    private boolean dependsOnTheTop(Case turn) {
        Board board = turn.board();
        Playfield higher = Playfield.yUp(
                board.width(),
                Math.min(Limits.MAX_HEIGHT, board.height() + TestField.ROWS_OF_SKY),
                (x, y) -> y < board.height() && board.isSolid(x, y));
        return !system.rotate(higher, turn.start(), turn.turn())
                .piece()
                .equals(system.rotate(board, turn.start(), turn.turn()).piece());
    }

    private static Case of(Step step) {
        return new Case(step.board(), step.start(), step.turn());
    }
}
