package io.github.minokick.internal.kernel;

import io.github.minokick.moves.DropRule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that is costly to prepare for one table, type, width and drop rule. It refers to no object of a user's. */
final class SearchPlan {
    final PieceRules rules;
    final DropRule dropRule;
    final OpenSky sky;
    final KernelCache kernels;
    final int compileAfter;
    private final boolean forSpins;
    private final Map<SpinVerdicts, KernelCache> spinKernels = new HashMap<>();

    SearchPlan(PieceRules rules, DropRule dropRule, boolean forSpins, int compileAfter) {
        this.rules = rules;
        this.dropRule = dropRule;
        this.forSpins = forSpins;
        this.compileAfter = compileAfter;
        sky = new OpenSky(rules, dropRule, forSpins);
        kernels = newCache(null);
    }

    synchronized KernelCache spinKernels(SpinVerdicts verdicts) {
        return spinKernels.computeIfAbsent(verdicts, this::newCache);
    }

    private KernelCache newCache(@Nullable SpinVerdicts verdicts) {
        return new KernelCache(
                (origin, words) -> new Kernel(rules, dropRule, sky, origin, words, forSpins, verdicts), compileAfter);
    }
}
