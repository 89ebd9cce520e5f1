package io.github.minokick.internal.kernel;

import static io.github.minokick.internal.bitsearch.Workspace.FREE;
import static io.github.minokick.internal.bitsearch.Workspace.UNREACHED;

import io.github.minokick.internal.bitsearch.Footprints;
import io.github.minokick.internal.bitsearch.Kernel;
import io.github.minokick.internal.bitsearch.Kernel.Origin;
import io.github.minokick.internal.bitsearch.PieceRules;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes the search of {@code LoopSearch}, for soft drop, with every loop over words and tests unrolled and
 * the table's numbers as constants. The loops in this file run once, while the kernel is written.
 */
final class KernelWriter {
    /** HotSpot only interprets a longer method. */
    private static final int LONGEST_COMPILED_METHOD = 8000;

    static final String NAME = "MinokickKernel";

    private static final String OBJECT = "java/lang/Object";

    private final ClassWriter file = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    private int longestMethod;

    /** Starts a class that names only JDK types, so that no shrinker, module or class loader can come between. */
    private KernelWriter() {
        // Java 5's format is the last that needs no stack map frames. It is verified all the same.
        file.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, NAME, null, OBJECT, new String[] {
            "java/util/function/ToLongBiFunction"
        });
        MethodVisitor constructor = file.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
    }

    /** Returns a class with no search in it. */
    static byte[] writeEmpty() {
        return new KernelWriter().file.toByteArray();
    }

    /** Returns the class file, or null for a table whose kernel would be too long to be compiled. */
    static byte @Nullable [] write(PieceRules rules, Origin origin, int words) {
        KernelSets sets = new KernelSets(rules, origin, words);
        KernelWriter writer = new KernelWriter();
        writer.defineEntry(new FirstPassWriter(sets)::write);
        writer.define("settle", code -> settle(code, sets));
        for (int orientation = 0; orientation < rules.orientations; orientation++) {
            int target = orientation;
            writer.define("advance" + target, code -> new AdvanceWriter(sets).write(code, target));
        }
        return writer.longestMethod < LONGEST_COMPILED_METHOD ? writer.file.toByteArray() : null;
    }

    private void defineEntry(Consumer<Code> body) {
        MethodVisitor method = file.visitMethod(
                Opcodes.ACC_PUBLIC, "applyAsLong", "(Ljava/lang/Object;Ljava/lang/Object;)J", null, null);
        for (int array = 0; array < 2; array++) {
            method.visitVarInsn(Opcodes.ALOAD, array + 1);
            method.visitTypeInsn(Opcodes.CHECKCAST, "[J");
            method.visitVarInsn(Opcodes.ASTORE, array);
        }
        finish(method, body);
    }

    private void define(String name, Consumer<Code> body) {
        finish(file.visitMethod(Opcodes.ACC_STATIC, name, Code.DESCRIPTOR, null, null), body);
    }

    private void finish(MethodVisitor method, Consumer<Code> body) {
        body.accept(new Code(method));
        Label end = new Label();
        method.visitLabel(end);
        method.visitMaxs(0, 0);
        longestMethod = Math.max(longestMethod, end.getOffset());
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
