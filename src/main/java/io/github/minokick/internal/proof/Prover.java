package io.github.minokick.internal.proof;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.internal.proof.Coverage.Gap;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Proves or refutes a claim for some transitions: first for a piece's first turn, then in every state that
 * {@code after} leads to. A {@link Trial} searches one transition in one state.
 */
public final class Prover {
    /** For one transition. Users assert proofs, so lowering it would break their tests. */
    private static final long BUDGET_FOR_A_PROOF = 40_000_000;

    private static final long BUDGET_FOR_LATER_STATES = 40_000_000;
    private static final long COST_OF_A_SAMPLE = 200;

    /** A search with more starts than this, over all its transitions, leaves out the middle rows of the field. */
    private static final int MAX_STARTS = 1_200_000;

    static final int ROWS_AT_EACH_END = 8;

    /** Tables lose nothing by leaving out the middle rows, and do so on a field of more cells than this. */
    private static final int MAX_CELLS_FOR_TABLES = 1_000;

    /** How many counterexamples are wanted. */
    public enum Wanted {
        SIMPLEST_PER_TRANSITION,
        SIMPLEST_PER_TYPE,
        ANY_ONE
    }

    final Scope scope;
    final Wanted wanted;
    final BranchingField field;
    final Coverage coverage = new Coverage();

    /** The questions for a walk that cannot end in a proof. */
    final long budgetPerTransition;

    /** A table is data: it has no state, and nothing to do differently on a real board. */
    private final boolean tablesOnly;

    private final Effort effort;
    private final Claim fresh;

    private final Map<Transition, Target> targets = new LinkedHashMap<>();
    private final Set<Tetromino> unproved = EnumSet.noneOf(Tetromino.class);

    private Prover(Claim fresh, Scope scope, List<Transition> transitions, Wanted wanted, Effort effort) {
        this.fresh = fresh;
        this.scope = scope;
        this.wanted = wanted;
        this.effort = effort;
        this.field = new BranchingField(scope.field());
        this.budgetPerTransition = Math.min(BUDGET_FOR_A_PROOF, effort.budget / Math.max(1, transitions.size()));
        this.tablesOnly = fresh.systems().stream().allMatch(KickTable.class::isInstance);
        coverage.ofCode = !tablesOnly;
        Map<Tetromino, Target> ofTypes = new EnumMap<>(Tetromino.class);
        Target ofAll = new Target();
        for (Transition transition : transitions) {
            targets.put(
                    transition,
                    switch (wanted) {
                        case SIMPLEST_PER_TRANSITION -> new Target();
                        case SIMPLEST_PER_TYPE -> ofTypes.computeIfAbsent(transition.type(), type -> new Target());
                        case ANY_ONE -> ofAll;
                    });
        }
    }

    public static Prover run(Claim claim, Scope scope, List<Transition> transitions, Wanted wanted, Effort effort) {
        Prover prover = new Prover(claim, scope, transitions, wanted, effort);
        for (Tetromino type : Tetromino.values()) {
            prover.search(transitions.stream().filter(row -> row.type() == type).collect(toList()));
        }
        // Each finding came of calls to rotate and after alone, so only a system that changes its answers fails this.
        if (prover.findings().stream()
                .anyMatch(found -> found.step().replay(claim).isEmpty())) {
            prover.coverage.gaps.add(Gap.FICKLE);
        }
        return prover;
    }

    /** Takes in the answers that changed during the search, which void every proof and may themselves break the claim. */
    public Prover withChanges(RepeatCheck check) {
        for (RepeatCheck.Change change : check.changes()) {
            coverage.gaps.add(Gap.FICKLE);
            fresh.judge(change)
                    .ifPresent(broken ->
                            target(change.step().transition()).offer(new Finding(change.step(), broken.calls(), true)));
        }
        return this;
    }

    public boolean isRefuted(Transition transition) {
        return target(transition).best != null;
    }

    public boolean isProved(Transition transition) {
        return !isRefuted(transition) && !unproved.contains(transition.type()) && !coverage.discreditsProofs();
    }

    public Coverage coverage() {
        return coverage;
    }

    /** Returns the findings in the order of their transitions, each on a single board if that will do. */
    public List<Finding> findings() {
        return targets.values().stream()
                .distinct()
                .filter(target -> target.best != null)
                .map(this::tidy)
                .collect(toList());
    }

    private Finding tidy(Target target) {
        Finding finding = requireNonNull(target.best);
        Step step = finding.step();
        if (step.before() == null) {
            int searched = coverage.discreditsProofs() ? -1 : target.searchedCells;
            return new Finding(step, finding.calls(), step.filledCells() - 1 <= searched);
        }
        for (Step source : step.history()) {
            Step onOne = step.on(source.board());
            Optional<Claim.Broken> broken = onOne.replay(fresh);
            if (broken.isPresent()) {
                return new Finding(onOne, broken.get().calls(), source.board().filledCells() == 0);
            }
        }
        return new Finding(step, finding.calls(), step.filledCells() == 0);
    }

    Target target(Transition transition) {
        return requireNonNull(targets.get(transition));
    }

    /** Tells whether a walk is to be held against real fields where it found no fault. */
    boolean spotChecks() {
        return !tablesOnly && effort == Effort.PROOF;
    }

    /** Returns the questions that one walk may ask. They are many only while the type can still be proved. */
    long budget(Tetromino type) {
        boolean provable = effort == Effort.PROOF && !unproved.contains(type) && !coverage.discreditsProofs();
        return provable ? BUDGET_FOR_A_PROOF : budgetPerTransition;
    }

    /** Returns the cells of the field times the transitions, which the work is in proportion to. */
    long size() {
        return (long) scope.field().cells() * targets.size();
    }

    /** A branch that was not walked may lead to a state in which any of the type's transitions fails. */
    void noteGap(Gap gap, Tetromino type) {
        coverage.gaps.add(gap);
        unproved.add(type);
    }

    private void search(List<Transition> ofType) {
        States states = new States(fresh, scope.field());
        List<Transition> all = new ArrayList<>(targets.keySet());
        for (Transition transition : ofType) {
            if (wanted != Wanted.ANY_ONE || !isRefuted(transition)) {
                firstTurn(transition, states).searchFirstTurn();
            }
            scope.progress().accept((all.indexOf(transition) + 1.0) / all.size());
        }
        if (tablesOnly || ofType.stream().allMatch(this::isRefuted)) {
            return;
        }
        ofType.stream()
                .filter(this::isRefuted)
                .forEach(row -> firstTurn(row, states).collectStates());
        if (!searchLaterStates(ofType, states)) {
            noteGap(Gap.TOO_MANY_STATES, ofType.get(0).type());
        }
    }

    private Trial firstTurn(Transition transition, States states) {
        return new Trial(this, new RealFields(this, fresh, transition, null, states), starts(transition));
    }

    /** Returns false if states were left out. */
    private boolean searchLaterStates(List<Transition> ofType, States states) {
        long limit = work() + Math.min(BUDGET_FOR_LATER_STATES, effort.budget);
        while (!ofType.stream().allMatch(this::isRefuted)) {
            List<States.Reached> round = states.nextRound();
            if (round.isEmpty()) {
                return states.areAll();
            }
            for (States.Reached reached : round) {
                if (work() > limit) {
                    return false;
                }
                coverage.laterStates++;
                States.Task task = reached.task();
                for (Transition transition : ofType) {
                    if (transition.from() == task.facing()) {
                        List<Piece> starts = task.only() == null ? starts(transition) : List.of(task.only());
                        RealFields real = new RealFields(this, task.claim(), transition, reached.by(), states);
                        new Trial(this, real, starts).searchLaterTurn();
                    }
                }
            }
        }
        return true;
    }

    private long work() {
        return field.questions() + coverage.boards * COST_OF_A_SAMPLE;
    }

    private List<Piece> starts(Transition transition) {
        TestField all = scope.field();
        if (effort == Effort.IN_THE_OPEN) {
            return List.of(all.openStart(transition));
        }
        if (tablesOnly && all.cells() > MAX_CELLS_FOR_TABLES) {
            return all.startsNearFloorOrTop(transition, rowsThatTablesFeel());
        }
        if (size() <= MAX_STARTS) {
            return all.starts(transition);
        }
        noteGap(Gap.TOO_MANY_STARTS, transition.type());
        target(transition).searchedCells = -1;
        return all.startsNearFloorOrTop(transition, ROWS_AT_EACH_END);
    }

    /** Further than this from the floor and the top, a turn and the turn back are the same in every row. */
    private int rowsThatTablesFeel() {
        int longest = 0;
        for (RotationSystem system : fresh.systems()) {
            KickTable table = (KickTable) system;
            for (Transition row : Transition.all(table.turns())) {
                for (Offset kick : table.kicks(row)) {
                    longest = Math.max(
                            longest, Math.abs(table.baseShift(row).plus(kick).dy()));
                }
            }
        }
        return 2 * (longest + Shapes.CELLS);
    }
}
