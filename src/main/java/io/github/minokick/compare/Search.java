package io.github.minokick.compare;

import static java.util.Objects.requireNonNull;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves or refutes a claim for some transitions. It walks every branch if it can. If not, it samples real boards and
 * walks the boards of few filled cells. Then it does the same in every state that {@code after} leads to.
 *
 * <p>Budgets count questions to the field, not time, so a verdict is the same on every machine.
 */
final class Search {
    private static final long BUDGET_PER_START = 400_000;
    private static final long BUDGET_PER_TRANSITION = 40_000_000;
    private static final long BUDGET_FOR_SPARSE_BOARDS = 1_500_000;
    private static final long BUDGET_FOR_LATER_STATES = 40_000_000;
    private static final long COST_OF_A_SAMPLE = 200;
    private static final int BRANCHES_REPLAYED_PER_START = 6;
    private static final int SAMPLES_AFTER_A_WALK = 100;

    /** What counterexamples are wanted for. */
    enum Goal {
        EACH_TRANSITION,
        EACH_TYPE
    }

    private final Claim fresh;
    private final Scope scope;
    private final List<Transition> transitions;
    private final Goal goal;
    private final Walk walk;

    /** A table is data, with nothing to do differently on a real board. */
    private final boolean tablesOnly;

    private final Coverage coverage = new Coverage();
    private final Map<Transition, Finding> findings = new HashMap<>();
    private final Set<Transition> unproved = new HashSet<>();

    /** For each finding's key, the most filled cells up to which no first turn was missed. */
    private final Map<Transition, Integer> searched = new HashMap<>();

    private Search(Claim fresh, Scope scope, List<Transition> transitions, Goal goal) {
        this.fresh = fresh;
        this.scope = scope;
        this.transitions = transitions;
        this.goal = goal;
        this.walk = new Walk(scope.empty().width(), scope.empty().height());
        this.tablesOnly = fresh.systems().stream().allMatch(KickTable.class::isInstance);
    }

    static Search run(Claim claim, Scope scope, List<Transition> transitions, Goal goal) {
        Search search = new Search(claim, scope, transitions, goal);
        for (Tetromino type : Tetromino.values()) {
            search.search(transitions.stream().filter(row -> row.type() == type).toList());
        }
        if (search.findings.values().stream()
                .anyMatch(finding -> finding.step().replay(claim).isEmpty())) {
            search.coverage.gaps.add(Coverage.Gap.FICKLE);
        }
        return search;
    }

    /** Takes in that an answer changed during the search, which voids every proof and may itself break the claim. */
    void noteChange(Step step, Optional<Claim.Broken> broken) {
        coverage.gaps.add(Coverage.Gap.FICKLE);
        broken.ifPresent(found ->
                findings.merge(key(step.transition()), new Finding(step, found.calls(), true), Finding::simpler));
    }

    Verdict verdict(Transition transition) {
        if (findings.containsKey(key(transition))) {
            return Verdict.REFUTED;
        }
        return unproved.contains(transition) || coverage.discreditsProofs() ? Verdict.UNREFUTED : Verdict.PROVED;
    }

    Verdict verdict() {
        return transitions.stream().map(this::verdict).reduce(Verdict.PROVED, Verdict::and);
    }

    Coverage coverage() {
        return coverage;
    }

    /** Returns the findings in the order of their transitions, each on a single board if that will do. */
    List<Finding> findings() {
        return transitions.stream()
                .map(this::key)
                .distinct()
                .filter(findings::containsKey)
                .map(key -> tidy(requireNonNull(findings.get(key))))
                .toList();
    }

    private Finding tidy(Finding finding) {
        Step step = finding.step();
        if (step.before() != null) {
            for (Step source : step.history()) {
                Step onOne = step.on(source.board());
                Optional<Claim.Broken> broken = onOne.replay(fresh);
                if (broken.isPresent()) {
                    return new Finding(
                            onOne, broken.get().calls(), source.board().filledCells() == 0);
                }
            }
        }
        boolean exhaustive = step.before() == null && !coverage.discreditsProofs();
        int cells = exhaustive ? searched.getOrDefault(key(step.transition()), -1) : -1;
        return new Finding(step, finding.calls(), step.filledCells() - 1 <= cells);
    }

    private Transition key(Transition transition) {
        return goal == Goal.EACH_TRANSITION
                ? transition
                : new Transition(transition.type(), Orientation.NORTH, Turn.CLOCKWISE);
    }

    private void search(List<Transition> ofType) {
        States states = new States(fresh);

        for (Transition transition : ofType) {
            int cells = new Trial(fresh, transition, scope.starts(transition), null, states).run();
            searched.merge(key(transition), cells, Math::min);
            scope.progress().accept((transitions.indexOf(transition) + 1.0) / transitions.size());
        }

        if (!searchLaterStates(ofType, states)) {
            coverage.gaps.add(Coverage.Gap.TOO_MANY_STATES);
            unproved.add(ofType.get(0));
        }
        // A branch that was not walked may lead to a state in which any of the type's transitions fails.
        if (ofType.stream().anyMatch(unproved::contains)) {
            unproved.addAll(ofType);
        }
    }

    /** Returns false if states were left out. */
    private boolean searchLaterStates(List<Transition> ofType, States states) {
        long limit = work() + BUDGET_FOR_LATER_STATES;
        while (!ofType.stream().map(this::key).allMatch(findings::containsKey)) {
            List<States.Reached> round = states.nextRound();
            if (round.isEmpty()) {
                return states.areAll();
            }
            for (States.Reached reached : round) {
                if (work() > limit) {
                    return false;
                }
                coverage.laterStates++;
                States.State state = reached.state();
                for (Transition transition : ofType) {
                    if (transition.from() == state.facing()) {
                        List<Piece> starts = state.only() == null ? scope.starts(transition) : List.of(state.only());
                        new Trial(state.claim(), transition, starts, reached.by(), states).run();
                    }
                }
            }
        }
        return true;
    }

    private long work() {
        return walk.questions() + coverage.boards * COST_OF_A_SAMPLE;
    }

    /** The search of one transition in one state. */
    private final class Trial {
        private final Claim claim;
        private final Transition transition;
        private final Transition key;
        private final List<Piece> starts;
        private final @Nullable Step before;
        private final States states;

        /** A counterexample improves on what is known if its board has at most this many filled cells. */
        private int maxCells;

        Trial(Claim claim, Transition transition, List<Piece> starts, @Nullable Step before, States states) {
            this.claim = claim;
            this.transition = transition;
            this.key = key(transition);
            this.starts = starts;
            this.before = before;
            this.states = states;
            this.maxCells = cellsToBeat();
        }

        private int cellsToBeat() {
            Finding best = findings.get(key);
            if (best == null) {
                return Walk.NO_LIMIT;
            }
            if (before == null) {
                // As many cells will do, if it is lower in the field.
                return best.step().filledCells();
            }
            return best.step().length() <= before.length() ? -1 : best.step().filledCells() - before.filledCells() - 1;
        }

        /** Returns the most filled cells up to which no better counterexample can have been missed. */
        int run() {
            Coverage.Gap gap = walkAll(Walk.NO_LIMIT, BUDGET_PER_TRANSITION);
            if (gap == null) {
                int known = maxCells;
                if (before == null && !tablesOnly) {
                    Samples samples = samples();
                    samples.inTheOpen(scope.openStart(transition));
                    samples.atRandom(starts, Math.min(scope.samples(), SAMPLES_AFTER_A_WALK));
                }
                if (maxCells == known) {
                    return Walk.NO_LIMIT;
                }
                gap = Coverage.Gap.NEEDS_A_BOARD;
            }
            coverage.gaps.add(gap);
            unproved.add(transition);
            if (before == null && gap != Coverage.Gap.TOO_MANY_BRANCHES) {
                samples().onTheEmptyBoard(starts);
            }
            sample();
            if (before != null || gap != Coverage.Gap.TOO_MANY_BRANCHES) {
                return -1;
            }
            int cells = deepen();
            if (maxCells == Walk.NO_LIMIT) {
                coverage.cells = Math.min(coverage.cells, cells);
            }
            return cells;
        }

        private void sample() {
            Samples samples = samples();
            samples.inTheOpen(starts.size() == 1 ? starts.get(0) : scope.openStart(transition));
            samples.atTheEdges(starts);
            int known = maxCells;
            samples.atRandom(starts, before == null ? scope.samples() : Math.min(scope.samples(), starts.size()));
            if (maxCells != known) {
                samples.atTheEdges(starts);
            }
        }

        private Samples samples() {
            return new Samples(scope, transition, claim.systems(), () -> maxCells, this::checkSample);
        }

        /** Walks ever fuller boards while the budget lasts, and returns the most cells for which it finished. */
        private int deepen() {
            long limit = walk.questions() + BUDGET_FOR_SPARSE_BOARDS;
            int cells = -1;
            while (cells < maxCells && walkAll(cells + 1, limit - walk.questions()) == null) {
                cells++;
            }
            return cells;
        }

        /** Walks the boards of at most {@code cells} filled cells. Returns why it could not finish, or null. */
        private Coverage.@Nullable Gap walkAll(int cells, long budget) {
            long limit = walk.questions() + budget;
            // One start that needs several times its share shows that the budget will not last.
            long share = Math.min(BUDGET_PER_START, 3 * budget / starts.size());
            for (Piece start : starts) {
                long limitHere = Math.min(limit, walk.questions() + share);
                int replays = tablesOnly || before != null ? 0 : BRANCHES_REPLAYED_PER_START;
                walk.begin(start);
                for (boolean more = bound(cells) >= 0; more; more = walk.advance(bound(cells))) {
                    Claim.Outcome outcome = claim.check(walk, start, transition.turn());
                    coverage.branches++;
                    if (walk.strayed()) {
                        return Coverage.Gap.UNSTEADY;
                    }
                    if (!confirm(outcome, start, replays-- > 0)) {
                        return Coverage.Gap.NEEDS_A_BOARD;
                    }
                    if (walk.questions() > limitHere) {
                        return Coverage.Gap.TOO_MANY_BRANCHES;
                    }
                }
            }
            return null;
        }

        /** While other transitions of the type are open, fuller boards still matter for the states they lead to. */
        private int bound(int cells) {
            return goal == Goal.EACH_TYPE || tablesOnly ? Math.min(cells, maxCells) : cells;
        }

        /** Takes in a branch's outcome, and returns false if a real board on that branch had another. */
        private boolean confirm(Claim.Outcome outcome, Piece start, boolean replayIfHeld) {
            if (outcome instanceof Claim.Held held) {
                states.add(
                        claim,
                        held,
                        () -> step(walk.blockers().smallest(Walk.NO_LIMIT).orElseThrow(), start));
                return !replayIfHeld
                        || !refutes(walk.blockers().list(Walk.NO_LIMIT, 1).get(0), start);
            }
            Optional<Board> board =
                    maxCells < 0 ? Optional.empty() : walk.blockers().smallest(maxCells);
            return board.isEmpty() || refutes(board.get(), start);
        }

        private void checkSample(Board board, Piece start) {
            coverage.boards++;
            if (refutes(board, start)) {
                shrink(board, start);
            }
        }

        /** Empties one cell after another, for as long as the claim stays broken. */
        private void shrink(Board failing, Piece start) {
            Board board = failing;
            for (int count = Walk.NO_LIMIT; board.filledCells() < count; ) {
                count = board.filledCells();
                for (int y = board.stackHeight() - 1; y >= 0; y--) {
                    for (int x = 0; x < board.width(); x++) {
                        if (board.isSolid(x, y) && refutes(board.withEmpty(x, y), start)) {
                            board = board.withEmpty(x, y);
                        }
                    }
                }
            }
        }

        /** Checks a real board, and keeps it if it is the best counterexample yet. Nothing else makes a finding. */
        private boolean refutes(Board board, Piece start) {
            Claim.Outcome outcome = claim.check(board, start, transition.turn());
            if (!(outcome instanceof Claim.Broken broken)) {
                states.add(claim, (Claim.Held) outcome, () -> step(board, start));
                return false;
            }
            if (board.filledCells() <= maxCells) {
                findings.merge(key, new Finding(step(board, start), broken.calls(), false), Finding::simpler);
                maxCells = board.filledCells() - 1;
            }
            return true;
        }

        private Step step(Board board, Piece start) {
            return new Step(board, start, transition.turn(), before);
        }
    }
}
