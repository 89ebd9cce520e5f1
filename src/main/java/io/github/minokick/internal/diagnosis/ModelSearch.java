package io.github.minokick.internal.diagnosis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the model that explains the most transitions with the fewest faults. It fits one to the evidence, has the prover
 * look for an answer that it does not give, adds that to the evidence, and fits again until there is none.
 */
final class ModelSearch {
    /** A transition whose model is still refuted after this many rounds is left unexplained. */
    private static final int ROUNDS = 6;

    private final RotationSystem candidate;
    private final Base reference;
    private final Scope scope;
    private final Evidence evidence;
    private final Map<Transition, RecoveredKicks> recovered;
    private final YAxis axis;
    private final List<Transition> rows;
    final SpareRows spareRows;
    private final Set<List<?>> confirmed = new HashSet<>();
    private final Map<String, Evidence> onLargerFields = new HashMap<>();

    ModelSearch(
            RotationSystem candidate,
            Base reference,
            Scope scope,
            Evidence evidence,
            Map<Transition, RecoveredKicks> recovered,
            YAxis axis) {
        this.candidate = candidate;
        this.reference = reference;
        this.scope = scope;
        this.evidence = evidence;
        this.recovered = recovered;
        this.axis = axis;
        this.rows = List.copyOf(evidence.transitions());
        this.spareRows = SpareRows.measure(candidate, scope.field(), evidence);
    }

    /**
     * Returns the best model that stands.
     *
     * @param agreeing the transitions in which a search has already failed to tell the candidate from the reference
     * @param isKnown whether the candidate is a catalogued system, which misreads nothing and needs no other base
     */
    Model run(Collection<Transition> agreeing, boolean isKnown) {
        agreeing.forEach(row -> confirmed.add(List.of(row, Map.of(), Rules.RIGHT, reference.routine(row))));
        for (int round = 1; ; round++) {
            Model model = isKnown ? fit(Reading.RIGHT, List.of()) : fit();
            List<Transition> open = rows.stream()
                    .filter(row -> model.routine(row) != null && !confirmed.contains(claimOn(model, row)))
                    .filter(row -> evidence.of(row).stream().allMatch(model::gives))
                    .collect(toList());
            Scope part = scope.part(1 - 1.0 / round, 1 - 1.0 / (round + 1));
            Prover prover = Prover.run(
                    new Imitation(model, candidate), part, open, Prover.Wanted.SIMPLEST_PER_TRANSITION, Effort.SURVEY);
            open.stream().filter(row -> !prover.isRefuted(row)).forEach(row -> confirmed.add(claimOn(model, row)));
            List<Finding> findings = prover.findings();
            if (findings.isEmpty()) {
                return model;
            }
            for (Finding finding : findings) {
                evidence.add(finding.step());
                if (round >= ROUNDS) {
                    evidence.giveUpOn(finding.step());
                }
            }
        }
    }

    private static List<?> claimOn(Model model, Transition row) {
        return List.of(row, model.reading.places(), model.rules, requireNonNull(model.routine(row)));
    }

    private Model fit() {
        Model best = null;
        for (Reading reading : Reading.suggestedBy(evidence, scope.field())) {
            if (best == null || !isComplete(best) || cost(best) > Fault.costOf(reading.faults())) {
                best = better(best, fit(reading, RotationSystems.all()));
            }
        }
        return requireNonNull(best);
    }

    private Model fit(Reading reading, List<RotationSystem> otherBases) {
        Evidence read = evidence.readBy(reading);
        // Code that looks at other cells than the piece's only seems to let it rise.
        boolean risesTruly = read.all()
                .anyMatch(seen ->
                        seen.moved() && seen.end().maxY() >= scope.field().rows());
        Collision collision = risesTruly ? spareRows.addTo(collision(read, reading)) : collision(read, reading);
        RulesFit found = new RulesFit(read, collision, recovered);
        TableFit tables = new TableFit(read, found.rules, found.own, axis);
        Function<Base, Model> on =
                base -> simplest(new Model(base, reading, found.rules, tables.of(base), found.own), read);
        Model best = on.apply(reference);
        // Another base costs as much as a fault, and must explain everything: some lists are alike in any two systems.
        boolean isFar = !isComplete(best) || best.account.cost() > 2 * Fault.WITH_A_LIST;
        if (found.own.fittingRows() == read.transitions().size() && (isFar || best.account.cost() > 2 * Fault.PLAIN)) {
            Set<Turn> turns = rows.stream().map(Transition::turn).collect(toSet());
            for (RotationSystem system : otherBases) {
                if (system instanceof KickTable
                        && system.turns().containsAll(turns)
                        && !system.equals(reference.system())) {
                    Base base = Base.of(system, scope, Transition.all(system.turns()), List.of());
                    if (!tables.explainsEveryType(base)) {
                        continue;
                    }
                    Model other = on.apply(base);
                    boolean isRival =
                            isFar ? isNear(other) : other.account.faults().isEmpty();
                    best = isComplete(other) && isRival ? better(best, other) : best;
                }
            }
        }
        return best;
    }

    /** With kicks or a centre of its own, code would be as near to any system. */
    private static boolean isNear(Model model) {
        Set<Fault> faults = model.account.faults();
        return faults.size() <= 2 && faults.stream().allMatch(fault -> fault.cost() <= Fault.WITH_A_NUMBER);
    }

    private Collision collision(Evidence read, Reading reading) {
        Collision seen = Collision.strictest(read);
        if (Side.ALL.stream().allMatch(side -> seen.room(side) <= 0)) {
            return seen;
        }
        TestField larger = RulesFit.larger(scope.field(), seen);
        Evidence beyond = onLargerFields.computeIfAbsent(
                larger.toString(), size -> Evidence.onTheEmptyBoard(candidate, larger, rows));
        return RulesFit.extended(seen, scope.field(), beyond.readBy(reading));
    }

    /** Takes out of the rules whatever no explained transition needs. */
    private static Model simplest(Model model, Evidence read) {
        List<UnaryOperator<Rules>> steps = new ArrayList<>();
        steps.add(rules -> new Rules(rules.collision(), Nudge.NONE));
        steps.add(rules -> rules.with(rules.collision().seeingEveryRow()));
        for (Side side : Side.ALL) {
            steps.add(rules -> rules.with(rules.collision().withThrowing(side, false)));
            steps.add(rules -> rules.with(rules.collision().withRoom(side, 0)));
        }
        Rules kept = model.rules;
        for (UnaryOperator<Rules> step : steps) {
            Rules simpler = step.apply(kept);
            boolean isEnough = simpler.equals(kept)
                    || model.account.routines().entrySet().stream()
                            .allMatch(entry -> simpler.gives(entry.getValue(), read.of(entry.getKey())));
            kept = isEnough ? simpler : kept;
        }
        return model.with(kept);
    }

    private Model better(@Nullable Model first, Model second) {
        if (first == null) {
            return second;
        }
        // A mirrored field is a mirrored table, so another reading may give a few more lists by chance.
        int simpler = Fault.costOf(first.reading.faults()) - Fault.costOf(second.reading.faults());
        if (simpler != 0 && !isComplete(first) && wholeTypes(first) > 0 && wholeTypes(first) == wholeTypes(second)) {
            return simpler > 0 ? second : first;
        }
        long gain = explained(second) - explained(first);
        return gain > 0 || (gain == 0 && cost(second) < cost(first)) ? second : first;
    }

    private long explained(Model model) {
        return rows.stream().filter(model::explains).count();
    }

    private long wholeTypes(Model model) {
        return rows.stream()
                .map(Transition::type)
                .distinct()
                .filter(type -> rows.stream().filter(row -> row.type() == type).allMatch(model::explains))
                .count();
    }

    private boolean isComplete(Model model) {
        return explained(model) == rows.size();
    }

    private int cost(Model model) {
        return Fault.costOf(model.reading.faults())
                + Fault.costOf(model.rules.collision().faults(scope.field(), scope.field(), axis))
                + (model.rules.nudge().equals(Nudge.NONE) ? 0 : Fault.PLAIN)
                + model.account.cost()
                + (model.base.system().equals(reference.system()) ? 0 : Fault.PLAIN);
    }
}
