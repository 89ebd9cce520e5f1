package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.bitsearch.Workspace.FOUND;
import static io.github.minokick.internal.bitsearch.Workspace.FREE;
import static io.github.minokick.internal.bitsearch.Workspace.UNREACHED;

import io.github.minokick.internal.bitsearch.Footprints;
import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.internal.bitsearch.PieceRules;
import io.github.minokick.internal.bitsearch.Workspace;
import org.jspecify.annotations.Nullable;

/** The {@link Workspace}'s sets as one kernel's code sees them, with what is known of their bits beforehand. */
record KernelSets(PieceRules rules, Origin origin, int words) {
    /** Stores the reached positions that cannot fall, and returns their number. */
    Word collect(Code code, SetExpression[] free, SetExpression @Nullable [] unreached) {
        Word count = Word.ZERO;
        for (int footprint = 0; footprint < Footprints.count(rules.type); footprint++) {
            SetExpression resting = free[footprint]
                    .andNot(free[footprint].move(0, 1, 0))
                    .cut(words, 0)
                    .let(code);
            SetExpression found = SetExpression.constant(rules.layout, 0);
            for (int o = footprint; o < 4; o += Footprints.count(rules.type)) {
                SetExpression exact = unreached == null
                        ? resting
                        : resting.andNot(unreached[o % rules.orientations]).let(code);
                store(code, FOUND, o, exact);
                found = unreached == null ? resting : found.or(exact);
            }
            for (int i = 0; i < words; i++) {
                count = count.plus(found.word(i).bitCount());
            }
        }
        return count;
    }

    SetExpression walls(int orientation) {
        return SetExpression.constant(rules.layout, rules.betweenWalls(orientation));
    }

    /** Above the kernel's words all is free. Whether that counts as reached depends on where the search began. */
    SetExpression load(Code code, int group, int orientation) {
        long walls = rules.betweenWalls(orientation);
        boolean fullAbove = group == FREE || (group == UNREACHED && origin == Origin.START);
        boolean topRowClear = group == UNREACHED && !fullAbove;
        int first = Workspace.index(group, orientation, words);
        return SetExpression.of(
                rules.layout,
                words,
                i -> code.load(
                        Code.Array.SECOND,
                        first + i,
                        topRowClear ? walls & ~topRow(i) : walls,
                        group == FREE ? walls & topRow(i) : 0),
                fullAbove ? walls : 0);
    }

    /** The kernel's highest row is always above the stack. Saying so lets most work on the sky fold away. */
    long topRow(int word) {
        return word == words - 1 ? rules.layout.all & ~rules.layout.lowestRows(rules.layout.rowsPerWord - 1) : 0;
    }

    void store(Code code, int group, int orientation, SetExpression set) {
        for (int i = words - 1; i >= 0; i--) {
            code.store(Code.Array.SECOND, Workspace.index(group, orientation, words) + i, set.word(i));
        }
    }

    SetExpression slidingOrFalling(SetExpression positions, long needed) {
        return positions.sideways(needed).or(positions.move(0, -1, needed)).cut(words, 0);
    }
}
