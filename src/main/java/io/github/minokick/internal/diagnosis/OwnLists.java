package io.github.minokick.internal.diagnosis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Tetromino;
import io.github.minokick.internal.model.KickList;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.Turns;
import io.github.minokick.internal.proof.RecoveredKicks;
import io.github.minokick.systems.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kick lists that would give the candidate's answers under some rules, whatever system they are like. */
final class OwnLists {
    private final Map<Transition, KickList> lists = new HashMap<>();
    private final Map<Transition, Offset> movesInTheOpen = new HashMap<>();
    private final Set<Transition> fitting = new HashSet<>();

    /** A list that was read off the code is tried first, since answers do not show a test that never wins. */
    OwnLists(Evidence evidence, Rules rules, Map<Transition, RecoveredKicks> recovered) {
        for (Transition row : evidence.transitions()) {
            List<Seen> answers = evidence.of(row).stream()
                    .filter(seen -> seen.result() != Seen.Result.THREW)
                    .collect(toList());
            List<Seen> turns = answers.stream()
                    .filter(seen -> seen.moved() || row.type() == Tetromino.O)
                    .collect(toList());
            RecoveredKicks read = recovered.get(row);
            if (turns.isEmpty()) {
                continue;
            }
            Offset usual = commonest(
                    turns.stream()
                            .filter(seen -> seen.moved() || seen.result() == Seen.Result.TURNED)
                            .collect(toList()),
                    turns);
            movesInTheOpen.put(row, usual);
            boolean isRead = read != null && !read.kicks().isEmpty() && rules.gives(Kicks.of(read.list()), answers);
            KickList list = read != null && isRead ? read.list() : learn(row, usual, turns, rules);
            lists.put(row, list);
            if (isRead || rules.gives(Kicks.of(list), answers)) {
                fitting.add(row);
            }
        }
    }

    /** Most turns have room, so the commonest move is the one in the open. */
    private static Offset commonest(List<Seen> preferred, List<Seen> otherwise) {
        Map<Offset, Integer> counts = new LinkedHashMap<>();
        (preferred.isEmpty() ? otherwise : preferred).forEach(seen -> counts.merge(seen.move(), 1, Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Each kick that won comes before all others that would have fitted there. */
    private static KickList learn(Transition row, Offset usual, List<Seen> turns, Rules rules) {
        KickList unkicked = KickList.of(usual, List.of(Offset.ZERO));
        List<Piece> origins = new ArrayList<>();
        List<Offset> winners = new ArrayList<>();
        Map<Offset, Set<Offset>> beatenBy = new LinkedHashMap<>(Map.of(Offset.ZERO, new HashSet<>()));
        for (Seen seen : turns) {
            Piece turned = unkicked.position(seen.start(), row.to(), Offset.ZERO);
            Offset push = rules.nudge().of(turned, seen.field(), rules.collision());
            origins.add(turned.move(push));
            winners.add(seen.move().minus(usual).minus(push));
        }
        for (int i = 0; i < turns.size() && beatenBy.size() < Limits.MAX_TESTS; i++) {
            if (turns.get(i).moved() || turns.get(i).result() == Seen.Result.TURNED) {
                beatenBy.putIfAbsent(winners.get(i), new HashSet<>());
            }
        }
        for (int i = 0; i < turns.size(); i++) {
            Playfield field = turns.get(i).field();
            Piece origin = origins.get(i);
            Offset winner = winners.get(i);
            beatenBy.forEach((kick, earlier) -> {
                if (!kick.equals(winner)
                        && !earlier.contains(winner)
                        && rules.collision().test(field, origin.move(kick), Collision.Order.OUTSIDE_LAST)
                                == Collision.Verdict.FITS) {
                    earlier.add(winner);
                }
            });
        }
        return unkicked.withKicks(RecoveredKicks.inOrder(beatenBy));
    }

    int fittingRows() {
        return fitting.size();
    }

    /** Returns the list that gives every answer but those that threw, if there is one. */
    @Nullable
    KickList fitting(Transition row) {
        return fitting.contains(row) ? lists.get(row) : null;
    }

    /** Returns a list of all the kicks that were seen, even if no order of them gives every answer. */
    @Nullable
    KickList nearest(Transition row) {
        return lists.get(row);
    }

    @Nullable
    Offset moveInTheOpen(Transition row) {
        return movesInTheOpen.get(row);
    }

    Stream<KickList> allFitting() {
        return Transition.all(Turns.ALL).stream().filter(fitting::contains).map(row -> requireNonNull(lists.get(row)));
    }
}
