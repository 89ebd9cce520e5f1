package io.github.minokick.internal.proof;

import static java.util.Objects.requireNonNull;

import io.github.minokick.RotationSystem;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.Transition;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A system's fixed kick lists. Each is guessed, and kept if a search cannot tell it from the system. */
public final class KickRecovery {
    private final RotationSystem system;
    private final Effort effort;
    private final Map<Transition, RecoveredKicks> lists = new LinkedHashMap<>();
    private final Set<Transition> proved = new HashSet<>();

    /** The transitions whose guess failed only after an earlier turn, as any other list would. */
    private final Set<Transition> stateful = new HashSet<>();

    private KickRecovery(RotationSystem system, Effort effort) {
        this.system = system;
        this.effort = effort;
    }

    public static KickRecovery of(RotationSystem system, Scope scope, List<Transition> transitions, Effort effort) {
        KickRecovery recovery = new KickRecovery(system, effort);
        if (system instanceof KickTable table) {
            for (Transition row : transitions) {
                KickList list = KickList.of(table.baseShift(row), table.kicks(row));
                recovery.lists.put(row, new RecoveredKicks(row, list, false));
            }
            recovery.proved.addAll(transitions);
            return recovery;
        }
        KickGuesser guesser = new KickGuesser(system, scope.field());
        recovery.confirm(transitions.stream().flatMap(row -> guesser.watch(row).stream()), scope.part(0, 0.5));
        recovery.confirm(
                transitions.stream()
                        .filter(row -> !recovery.lists.containsKey(row) && !recovery.stateful.contains(row))
                        .map(guesser::infer),
                scope.part(0.5, 1));
        return recovery;
    }

    /** Returns the lists of the transitions that have one. */
    public Map<Transition, RecoveredKicks> lists() {
        return lists;
    }

    /** Tells whether the system is proved to follow its list on every board. */
    public boolean isProved(Transition transition) {
        return proved.contains(transition);
    }

    private void confirm(Stream<RecoveredKicks> guessed, Scope scope) {
        Map<Transition, RecoveredKicks> guesses = new LinkedHashMap<>();
        guessed.forEach(guess -> guesses.put(guess.transition(), guess));
        RotationSystem model = (field, piece, turn) -> requireNonNull(
                        guesses.get(new Transition(piece.type(), piece.orientation(), turn)))
                .rotate(field, piece);
        Prover prover = Prover.run(
                new Agreement(model, system, Match.CELLS),
                scope,
                List.copyOf(guesses.keySet()),
                Prover.Wanted.SIMPLEST_PER_TRANSITION,
                effort);
        guesses.forEach((row, guess) -> {
            if (!prover.isRefuted(row)) {
                lists.put(row, guess);
            }
            if (prover.isProved(row)) {
                proved.add(row);
            }
        });
        for (Finding finding : prover.findings()) {
            if (finding.step().before() != null) {
                stateful.add(finding.step().transition());
            }
        }
    }
}
