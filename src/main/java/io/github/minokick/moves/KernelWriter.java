package io.github.minokick.moves;

import static io.github.minokick.moves.Workspace.FREE;
import static io.github.minokick.moves.Workspace.UNREACHED;

import io.github.minokick.moves.Kernel.Origin;
import io.github.minokick.moves.code.ClassFile;
import io.github.minokick.moves.code.Code;
import io.github.minokick.moves.code.Word;
import org.jspecify.annotations.Nullable;

/**
 * Writes the search of {@link LoopSearch}, for {@link DropRule#SOFT}, with every loop over words and tests unrolled and
 * the table's numbers as constants. The loops in this file run once, while the kernel is written.
 */
final class KernelWriter {
    /** HotSpot only interprets a longer method. */
    private static final int LONGEST_COMPILED_METHOD = 8000;

    private KernelWriter() {}

    /** Returns the class file, or null for a table whose kernel would be too long to be compiled. */
    static byte @Nullable [] write(PieceRules rules, Origin origin, int words) {
        KernelSets sets = new KernelSets(rules, origin, words);
        ClassFile file = new ClassFile(Kernel.class, "" + rules.type + origin + words);
        file.define("search", new FirstPassWriter(sets)::write);
        file.define("settle", code -> settle(code, sets));
        for (int orientation = 0; orientation < rules.orientations; orientation++) {
            int target = orientation;
            file.define("advance" + target, code -> new AdvanceWriter(sets).write(code, target));
        }
        return file.longestMethod() < LONGEST_COMPILED_METHOD ? file.toBytes() : null;
    }

    /** Advances each orientation that has positions left to reach, until none gains any more. */
    private static void settle(Code code, KernelSets sets) {
        PieceRules rules = sets.rules();
        Word open = Word.ZERO;
        for (int o = 0; o < rules.orientations; o++) {
            open = open.or(sets.load(code, UNREACHED, o).any().isNotZero().shift(o));
        }
        Code.Variable due = code.variable(open, -1);
        Code.Variable unfinished = code.variable(due.get(), -1);
        Code.Variable climbed = code.variable(Word.ZERO, -1);
        code.repeat(() -> {
            for (int o = 0; o < rules.orientations; o++) {
                String advance = "advance" + o;
                Word own = Word.of(1L << o);
                code.ifNotZero(due.get().and(own), () -> {
                    Word news = code.call(advance);
                    unfinished.set(unfinished.get().andNot(own.andNot(news)));
                    due.set(due.get().or(news).and(unfinished.get()).andNot(own));
                    climbed.set(climbed.get().or(news.and(Word.of(Kernel.CLIMBED_OUT))));
                });
            }
            return due.get();
        });
        SetExpression[] free = new SetExpression[rules.orientations];
        SetExpression[] unreached = new SetExpression[rules.orientations];
        for (int o = 0; o < rules.orientations; o++) {
            free[o] = Footprints.of(rules.type, o) == o ? sets.load(code, FREE, o) : free[Footprints.of(rules.type, o)];
            unreached[o] = sets.load(code, UNREACHED, o);
        }
        Word count = sets.collect(code, free, unreached);
        code.returning(sets.origin() == Origin.SKY ? count : count.or(climbed.get()));
    }
}
