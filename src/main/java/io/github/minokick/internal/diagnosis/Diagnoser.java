package io.github.minokick.internal.diagnosis;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.Agreement;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.Effort;
import io.github.minokick.internal.proof.Finding;
import io.github.minokick.internal.proof.KickRecovery;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.internal.proof.Scope;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.internal.report.Words;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one comparison through the steps of a diagnosis: evidence, a known system, a model, and words. */
final class Diagnoser {
    private static final Set<String> OF_ONE_TEST = Stream.of(
                    Cause.TESTS_SWAPPED, Cause.MISSING_TEST, Cause.WRONG_ENTRY, Cause.EXTRA_TEST)
            .map(Cause::id)
            .collect(toSet());

    private final Agreement pair;
    private final Scope scope;
    private final List<Transition> compared;
    private final List<Finding> findings;
    private final YAxis axis;
    private final Set<Transition> differing = new LinkedHashSet<>();
    private final Base reference;

    /** The lists that the candidate follows. */
    private final Map<Transition, RecoveredKicks> actual = new HashMap<>();

    private final List<String> sentences = new ArrayList<>();
    private final List<String> causeIds = new ArrayList<>();

    Diagnoser(Agreement pair, Scope scope, List<Transition> compared, List<Finding> findings, YAxis axis) {
        this.pair = pair;
        this.scope = scope;
        this.compared = compared;
        this.findings = findings;
        this.axis = axis;
        findings.forEach(finding -> differing.add(finding.step().transition()));
        reference = Base.of(pair.reference(), scope.forGuesses().part(0, 0.2), compared, differing);
        // Where the two agree, the reference's list is as true of the candidate, and costs no further search.
        actual.putAll(reference.lists());
        actual.keySet().removeAll(differing);
    }

    CauseSearch diagnose(List<Transition> ofCandidate) {
        Optional<Lookalike> known;
        if (findings.isEmpty()) {
            boolean isReference = ofCandidate.equals(compared)
                    && RotationSystems.all().contains(pair.reference())
                    && !RotationSystems.all().contains(pair.candidate());
            known = isReference
                    ? Optional.of(new Lookalike(pair.reference(), ""))
                    : Lookalike.of(pair, scope.part(1, 1), ofCandidate, List.of());
        } else {
            known = explain(ofCandidate);
        }
        known.map(Lookalike::sentence)
                .filter(sentence -> !sentence.isEmpty())
                .ifPresent(sentence -> sentences.add(0, sentence));
        if (findings.stream().anyMatch(finding -> finding.step().before() != null)) {
            sentences.add("Some differences show only after an earlier turn, in the state that after carries.");
        }
        return new CauseSearch(
                causeIds, sentences, rows(), known.map(found -> found.system().name()));
    }

    private Optional<Lookalike> explain(List<Transition> ofCandidate) {
        RotationSystem candidate = pair.candidate();
        Scope guesses = scope.forGuesses();
        Optional<TestField> smaller = sizeThatWorks(guesses.field());
        guesses = smaller.map(guesses::withField).orElse(guesses);
        Evidence evidence = Evidence.gather(candidate, guesses.field(), compared);
        for (Finding finding : findings) {
            Board board = finding.step().board();
            boolean isOnThatField = board.width() == guesses.field().width()
                    && board.height() == guesses.field().empty().height();
            if (isOnThatField || finding.step().before() != null) {
                evidence.add(finding.step());
            }
        }
        List<Seen> answers = evidence.all()
                .filter(seen -> seen.result() != Seen.Result.NONSENSE)
                .collect(toList());
        Optional<Lookalike> known = Lookalike.of(pair, scope.part(0.2, 0.2), ofCandidate, answers);

        Map<Transition, RecoveredKicks> recovered = KickRecovery.of(
                        candidate, guesses.part(0.2, 0.4), List.copyOf(differing), Effort.IN_THE_OPEN)
                .lists();
        ModelSearch search = new ModelSearch(candidate, reference, guesses.part(0.4, 1), evidence, recovered, axis);
        Model model = search.run(
                compared.stream().filter(row -> !differing.contains(row)).collect(toList()), known.isPresent());
        differing.forEach(row -> keepList(row, model, evidence, recovered.get(row)));

        Collision collision = model.rules.collision();
        List<Fault> general = new ArrayList<>();
        if (search.spareRows.explains(collision)) {
            general.add(search.spareRows.fault(collision));
            collision = collision.withRoom(Side.TOP, 0);
        }
        general.addAll(collision.faults(guesses.field(), smaller.orElse(scope.field()), axis));
        smaller.ifPresent(own -> general.add(Collision.otherSize(own.width(), own.rows(), "")));
        Story story = new Story(model, general, evidence, differing, scope.match());
        // Two systems that are both meant differ by design, not by a list of mistakes.
        if (known.isEmpty() || story.isOneFaultIn(pair.reference())) {
            causeIds.addAll(story.causeIds());
            sentences.addAll(story.sentences(pair.reference()));
            addKickFileAdvice();
        } else if (known.get().sentence().isEmpty()) {
            sentences.add("The candidate is the known system " + Words.name(candidate) + ", so no fault is named.");
        }
        return known;
    }

    /** Code that copies the field into an array of its own size throws on every turn in a larger one. */
    private Optional<TestField> sizeThatWorks(TestField field) {
        Predicate<TestField> throwsOn = size ->
                Seen.of(Call.inTheOpen(pair.candidate(), size, compared.get(0))).result() == Seen.Result.THREW;
        if (!throwsOn.test(field)) {
            return Optional.empty();
        }
        for (int width = field.width(); width >= Limits.MIN_SIZE; width--) {
            for (int rows = field.rows(); rows >= Limits.MIN_SIZE; rows--) {
                if (!throwsOn.test(new TestField(width, rows, false))) {
                    return Optional.of(new TestField(width, rows, false));
                }
            }
        }
        return Optional.empty();
    }

    /** Keeps a list that gives a transition's answers just as it was asked, with no nudge. */
    private void keepList(Transition row, Model model, Evidence evidence, @Nullable RecoveredKicks read) {
        Rules plain = new Rules(model.rules.collision(), Nudge.NONE);
        List<RecoveredKicks> lists = new ArrayList<>(read == null || read.inferred() ? List.of() : List.of(read));
        if (model.routine(row) instanceof Kicks kicks) {
            lists.add(new RecoveredKicks(row, kicks.list(), true));
        }
        lists.addAll(read == null ? List.of() : List.of(read));
        List<Seen> answers = evidence.of(row).stream().filter(Seen::isAnswer).collect(toList());
        lists.stream()
                .filter(list -> pair.candidate() instanceof KickTable
                        || (model.routine(row) != null && plain.gives(Kicks.of(list.list()), answers)))
                .findFirst()
                .ifPresent(list ->
                        actual.put(row, list.measuredAs(reference.lists().getOrDefault(row, list))));
    }

    private void addKickFileAdvice() {
        String shifts = differing.stream()
                .filter(row -> !reference.unkicked(row).equals(Offset.ZERO))
                .map(row -> reference.unkicked(row) + " for " + row)
                .collect(joining(", "));
        if (!shifts.isEmpty()
                && pair.candidate() instanceof KickTable
                && OF_ONE_TEST.containsAll(causeIds)
                && !causeIds.isEmpty()) {
            sentences.add("Kicks count from the unkicked turn; in a kick file, add " + shifts + ".");
        }
    }

    private List<CauseSearch.ListPair> rows() {
        Map<List<?>, List<Transition>> groups = new LinkedHashMap<>();
        for (Transition row : compared) {
            List<?> key = List.of(
                    list(reference.lists(), row),
                    list(actual, row),
                    isInferred(row),
                    differing.contains(row),
                    row.type() == Tetromino.I);
            groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(row);
        }
        return groups.values().stream()
                .map(rows -> new CauseSearch.ListPair(
                        rows, list(reference.lists(), rows.get(0)), list(actual, rows.get(0)), isInferred(rows.get(0))))
                .collect(toList());
    }

    private boolean isInferred(Transition row) {
        return Stream.of(reference.lists(), actual)
                .map(lists -> lists.get(row))
                .anyMatch(kicks -> kicks != null && kicks.inferred());
    }

    private static Optional<List<Offset>> list(Map<Transition, RecoveredKicks> lists, Transition row) {
        return Optional.ofNullable(lists.get(row)).map(RecoveredKicks::kicks);
    }
}
