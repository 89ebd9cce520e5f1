package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.kernel.Workspace.FREE;

import io.github.minokick.Offset;
import io.github.minokick.internal.kernel.PieceRules.Turning;
import io.github.minokick.internal.kernel.SpinVerdicts.Verdict;
import io.github.minokick.internal.model.Corners;
import io.github.minokick.internal.model.Shapes;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinDeclaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes the method of a kernel that finds the spins into one orientation, from a finished search. */
final class SpinWriter {
    private static final int IMMOBILE = SpinVerdicts.MAX_CORNERS;

    private final KernelSets sets;
    private final PieceRules rules;
    private final Code code;
    private final Map<Turning, List<Verdict>> verdicts = new LinkedHashMap<>();
    private final int target;

    /** The positions at which each corner is solid, and those at which the piece is immobile, as they are needed. */
    private final Map<Integer, SetExpression> facts = new HashMap<>();

    /** The positions at which a truth table holds, by the table and its highest fact. */
    private final Map<List<Integer>, SetExpression> evaluated = new HashMap<>();

    SpinWriter(KernelSets sets, SpinDeclaration rule, int target) {
        this.sets = sets;
        this.rules = sets.rules;
        this.code = sets.code;
        this.target = target;
        for (Turning turning : rules.turnings) {
            if (turning.to() == target) {
                verdicts.put(turning, SpinVerdicts.of(rule, rules.type, turning));
            }
        }
    }

    /** Most placements could be no spin by any kick, so the kicks are tried only if one could. */
    Word write() {
        int anySpin = 0;
        for (List<Verdict> byTest : verdicts.values()) {
            for (Verdict verdict : byTest) {
                anySpin |= verdict.spins();
            }
        }
        SetExpression candidates =
                sets.loadResult(Spin.NONE, target).and(where(anySpin, IMMOBILE)).let(code);
        code.ifNotZero(candidates.any(), () -> {
            SetExpression spins = sets.constant(0);
            SetExpression fullSpins = sets.constant(0);
            for (Map.Entry<Verdict, SetExpression> each : arrivals().entrySet()) {
                SetExpression arrived = each.getValue().and(candidates).let(code);
                spins = spins.or(arrived.and(where(each.getKey().spins(), IMMOBILE)));
                fullSpins = fullSpins.or(arrived.and(where(each.getKey().fullSpins(), IMMOBILE)));
            }
            sets.storeResult(Spin.FULL, target, fullSpins);
            sets.storeResult(Spin.MINI, target, spins);
        });
        return Word.ZERO;
    }

    /** Returns where turns from reached positions end, gathered by what the rule says of their test. */
    private Map<Verdict, SetExpression> arrivals() {
        KickWriter kicks = new KickWriter(sets, target, sets.load(FREE, target));
        Map<Verdict, List<KickWriter.Test>> byVerdict = new LinkedHashMap<>();
        verdicts.forEach((turning, byTest) -> {
            List<KickWriter.Test> tests =
                    kicks.tests(turning, sets.reached(turning.from()).let(code));
            for (int test = 0; test < tests.size(); test++) {
                byVerdict
                        .computeIfAbsent(byTest.get(test), unused -> new ArrayList<>())
                        .add(tests.get(test));
            }
        });
        Map<Verdict, SetExpression> arrivals = new LinkedHashMap<>();
        byVerdict.forEach((verdict, tests) -> arrivals.put(verdict, kicks.targets(tests)));
        return arrivals;
    }

    /** Returns the positions at which a truth table over the facts up to this one holds, by Shannon expansion. */
    private SetExpression where(int table, int fact) {
        if (fact < 0) {
            return sets.constant(-table);
        }
        SetExpression known = evaluated.get(List.of(table, fact));
        if (known == null) {
            int half = 1 << fact;
            int without = table & ((1 << half) - 1);
            int with = table >>> half;
            known = where(without, fact - 1);
            if (with != without) {
                SetExpression rest = (without & ~with) == 0 ? known : known.andNot(fact(fact));
                known = rest.or(where(with, fact - 1).and(fact(fact))).let(code);
            }
            evaluated.put(List.of(table, fact), known);
        }
        return known;
    }

    private SetExpression fact(int fact) {
        return facts.computeIfAbsent(
                fact,
                unused -> sets.constant(-1)
                        .andNot(opposite(fact))
                        .cut(sets.words, 0)
                        .let(code));
    }

    /** Returns the positions at which a corner is empty, or the piece can move. */
    private SetExpression opposite(int fact) {
        long walls = rules.betweenWalls(target);
        if (fact == IMMOBILE) {
            SetExpression free = sets.load(FREE, target);
            return free.sideways(walls).or(free.move(0, -1, walls));
        }
        Offset corner = Corners.of(rules.type, Footprints.orientation(target)).get(fact);
        int shape = rules.shape(target);
        SetExpression empty =
                sets.constant(sets.packing.all).andNot(sets.board()).let(code);
        return empty.move(Shapes.minX(shape) - corner.dx(), Shapes.minY(shape) - corner.dy(), walls);
    }
}
