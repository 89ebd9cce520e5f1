package io.github.minokick.internal.diagnosis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.KickRecovery;
import io.github.minokick.internal.proof.Match;
import io.github.minokick.internal.proof.Prover;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.Step;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Works out the causes in one comparison. It first looks for mistakes in how the candidate takes in the turn
 * and the field. With those undone, it recovers the candidate's kick lists and looks for mistakes in them.
 */
final class Diagnoser {
    /** I may borrow from J, and O says least. So both come after the types that show mistakes most plainly. */
    private static final List<Tetromino> ORDER =
            List.of(Tetromino.T, Tetromino.L, Tetromino.J, Tetromino.S, Tetromino.Z, Tetromino.I, Tetromino.O);

    private final RotationSystem reference;
    private final RotationSystem candidate;
    private final Scope scope;

    /** The field that was compared, which may be larger than the scope's. */
    private final TestField size;

    private final List<Transition> compared;
    private final List<Finding> findings;
    private final Set<Transition> differing = new LinkedHashSet<>();
    private final Map<Transition, RecoveredKicks> expected = new HashMap<>();

    /** The lists that the candidate follows everywhere. */
    private final Map<Transition, RecoveredKicks> actual = new HashMap<>();

    private FoundCauses causes = new FoundCauses();
    private boolean tablesExplainAll = true;

    Diagnoser(Agreement pair, Scope scope, List<Transition> compared, List<Finding> findings) {
        this.reference = pair.reference();
        this.candidate = pair.candidate();
        this.scope = scope.forGuesses();
        this.size = scope.field();
        this.compared = compared;
        this.findings = findings;
        findings.forEach(finding -> differing.add(finding.step().transition()));
    }

    CauseSearch diagnose() {
        recoverExpected();
        if (!differing.isEmpty()) {
            examine();
        }
        if (causes.all().contains(Cause.Y_FLIPPED) && !tablesExplainAll && isUpsideDown()) {
            causes = new FoundCauses();
            causes.add(Cause.BOARD_UPSIDE_DOWN.named(), compared);
        }
        List<String> explanations = new ArrayList<>(causes.sentences(compared));
        Set<Transition> oneTest = causes.rowsWith(ListTheories.OF_ONE_TEST);
        String shifts = compared.stream()
                .filter(row -> oneTest.contains(row) && !baseShift(row).equals(Offset.ZERO))
                .map(row -> baseShift(row) + " for " + row)
                .collect(joining(", "));
        if (!shifts.isEmpty() && candidate instanceof KickTable) {
            explanations.add("Kicks count from the unkicked turn; in a kick file, add " + shifts + ".");
        }
        if (findings.stream().anyMatch(finding -> finding.step().before() != null)) {
            explanations.add("Some differences show only after an earlier turn, in the state that after carries.");
        }
        List<String> ids = causes.all().stream().map(Cause::id).collect(toList());
        return new CauseSearch(ids, explanations, rows(), Optional.empty());
    }

    private Offset baseShift(Transition row) {
        return requireNonNull(expected.get(row)).list().baseShift();
    }

    private void recoverExpected() {
        Set<Transition> wanted = new LinkedHashSet<>(compared);
        // Mistakes borrow from the clockwise lists and from J's, which may lie outside the comparison.
        for (Transition row : Transition.all(Turns.ALL)) {
            boolean lends = differing.stream()
                    .anyMatch(other ->
                            other.type() == row.type() || (other.type() == Tetromino.I && row.type() == Tetromino.J));
            if (lends && reference.turns().contains(row.turn())) {
                wanted.add(row);
            }
        }
        expected.putAll(KickRecovery.of(reference, scope.part(0, 0.3), List.copyOf(wanted), Effort.SURVEY)
                .lists());
        // Where the two agree, the reference's list is as true of the candidate, and costs no further search.
        compared.stream()
                .filter(row -> !differing.contains(row) && expected.containsKey(row))
                .forEach(row -> actual.put(row, requireNonNull(expected.get(row))));
    }

    private void examine() {
        TestField field = scope.field();
        if (candidate instanceof KickTable
                || findings.stream().allMatch(finding -> finding.step().before() != null)) {
            examineFixedLists();
            return;
        }
        Misreading mended = new Misreading(reference, candidate, field, compared);
        if (mended.isUndone()) {
            FieldSize own = new FieldSize(mended, field, compared);
            if (own.hasOpenTop() && !field.hasOpenTop()) {
                causes.add(Cause.OPEN_TOP.named(), compared);
            }
            if (own.other().isPresent()) {
                causes.add(Cause.FIELD_SIZE.named(describe(own.other().get())), compared);
                field = own.other().get();
                mended = new Misreading(reference, candidate, field, compared);
            }
        }
        mended.addTo(causes);
        if (causes.all().isEmpty()) {
            examineFixedLists();
        } else if (mended.isUndone()) {
            Scope open = scope.withField(field).part(0.3, 1);
            Map<Transition, RecoveredKicks> lists =
                    measured(KickRecovery.of(mended, open, compared, Effort.IN_THE_OPEN));
            explain(lists, nudgedTypes(mended, field, lists));
        }
    }

    /** A side that is as long as on the diagnosis's field is as long as was compared. */
    private String describe(TestField own) {
        int width = own.width() == scope.field().width() ? size.width() : own.width();
        int rows = own.rows() == scope.field().empty().height() ? size.rows() : own.rows();
        return "the code keeps to " + width + "x" + rows + "; compare on that"
                + (size.hasOpenTop() && own.rows() < scope.field().empty().height() ? ", with a closed top" : "");
    }

    private void examineFixedLists() {
        KickRecovery inTheOpen =
                KickRecovery.of(candidate, scope.part(0.3, 0.5), List.copyOf(differing), Effort.IN_THE_OPEN);
        actual.putAll(measured(inTheOpen.confirmedBy(Effort.SURVEY, scope.part(0.5, 1))));
        findings.forEach(finding -> actual.computeIfPresent(
                finding.step().transition(), (row, kicks) -> predicts(kicks, finding) ? kicks : null));

        Map<Transition, RecoveredKicks> notFixed = measured(inTheOpen);
        notFixed.keySet().removeAll(actual.keySet());
        Set<Tetromino> nudged = nudgedTypes(candidate, scope.field(), notFixed);
        notFixed.keySet().removeIf(row -> !nudged.contains(row.type()));
        Map<Transition, RecoveredKicks> lists = new HashMap<>(actual);
        lists.putAll(notFixed);
        explain(lists, nudged);

        List<Transition> renamed =
                differing.stream().filter(this::differsInNameOnly).collect(toList());
        if (!renamed.isEmpty()) {
            causes.add(Cause.SAME_CELLS.named(), renamed);
        }
    }

    /** Sampling can accept a list although the counterexample, of which it knew nothing, speaks against it. */
    private static boolean predicts(RecoveredKicks kicks, Finding finding) {
        Call call = finding.calls().get(1);
        Step step = finding.step();
        return !call.failed() && Match.CELLS.same(call.rotation(), kicks.rotate(step.board(), step.start()));
    }

    /** An O covers the same cells whenever it is wrongly blocked, so its name must differ in the open. */
    private boolean differsInNameOnly(Transition row) {
        RecoveredKicks right = expected.get(row);
        RecoveredKicks found = actual.get(row);
        if (right == null || found == null || !found.behavesAs(right.kicks())) {
            return false;
        }
        return row.type() != Tetromino.O
                || !Match.PIECES.same(
                        Call.inTheOpen(reference, scope.field(), row).rotation(),
                        Call.inTheOpen(candidate, scope.field(), row).rotation());
    }

    private Map<Transition, RecoveredKicks> measured(KickRecovery recovery) {
        Map<Transition, RecoveredKicks> lists = new HashMap<>();
        recovery.lists().forEach((row, kicks) -> lists.put(row, kicks.measuredAs(expected.getOrDefault(row, kicks))));
        return lists;
    }

    private Set<Tetromino> nudgedTypes(RotationSystem system, TestField field, Map<Transition, RecoveredKicks> open) {
        Nudges nudges = new Nudges(reference, system, field);
        Set<Tetromino> types = EnumSet.noneOf(Tetromino.class);
        for (Transition row : compared) {
            RecoveredKicks list = open.get(row);
            if (list != null && !types.contains(row.type()) && nudges.areMadeIn(list, expected.containsKey(row))) {
                types.add(row.type());
                causes.add(Cause.EDGE_NUDGE.named(), ofType(row.type()));
            }
        }
        return types;
    }

    private void explain(Map<Transition, RecoveredKicks> lists, Set<Tetromino> nudged) {
        for (Tetromino type : ORDER) {
            List<Transition> all = ofType(type);
            List<Transition> rows = all.stream()
                    .filter(row -> expected.containsKey(row) && lists.containsKey(row))
                    .collect(toList());
            if (rows.isEmpty() || !all.stream().allMatch(row -> rows.contains(row) || !differing.contains(row))) {
                continue;
            }
            Optional<Explanation> found =
                    Explanation.simplest(new ListTheories(rows, expected, lists), rows.equals(all), causes.all());
            tablesExplainAll &= found.isPresent() && found.get().ofRows().isEmpty();
            found.ifPresent(explanation -> accept(explanation, rows, nudged.contains(type)));
        }
    }

    private void accept(Explanation explanation, List<Transition> rows, boolean nudged) {
        for (Cause.Named named : explanation.table().causes()) {
            // A nudge is what such code has in place of kicks.
            if (!nudged || named.cause() != Cause.NO_KICKS) {
                causes.add(named, rows);
            }
        }
        explanation
                .ofRows()
                .forEach((row, theory) -> theory.causes().forEach(named -> causes.add(named, List.of(row))));
        for (Transition row : rows) {
            actual.computeIfPresent(
                    row,
                    (key, kicks) -> kicks.inferred() && differing.contains(row)
                            ? kicks.withKicks(explanation.kicks(row).orElse(kicks.kicks()))
                            : kicks);
        }
    }

    /** With the pieces upside down too, all but I look as if only y were flipped. */
    private boolean isUpsideDown() {
        return Stream.of(false, true)
                .map(swapped -> new Agreement(new UpsideDown(reference, swapped), candidate, Match.CELLS))
                .map(claim -> Prover.run(claim, scope.part(1, 1), compared, Prover.Wanted.ANY_ONE, Effort.IN_THE_OPEN))
                .anyMatch(prover -> prover.findings().isEmpty());
    }

    private List<Transition> ofType(Tetromino type) {
        return compared.stream().filter(row -> row.type() == type).collect(toList());
    }

    private List<CauseSearch.ListPair> rows() {
        Map<List<?>, List<Transition>> groups = new LinkedHashMap<>();
        for (Transition row : compared) {
            List<?> key = List.of(
                    list(expected, row),
                    list(actual, row),
                    isInferred(row),
                    differing.contains(row),
                    row.type() == Tetromino.I);
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
        }
        return groups.values().stream()
                .map(rows -> new CauseSearch.ListPair(
                        rows, list(expected, rows.get(0)), list(actual, rows.get(0)), isInferred(rows.get(0))))
                .collect(toList());
    }

    private boolean isInferred(Transition row) {
        return Stream.of(expected, actual)
                .map(lists -> lists.get(row))
                .anyMatch(kicks -> kicks != null && kicks.inferred());
    }

    private static Optional<List<Offset>> list(Map<Transition, RecoveredKicks> lists, Transition row) {
        return Optional.ofNullable(lists.get(row)).map(RecoveredKicks::kicks);
    }
}
