package io.github.minokick.internal.kernel;

import io.github.minokick.internal.bitsearch.Kernel;
import io.github.minokick.internal.bitsearch.SpinVerdicts;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes the search of {@code LoopSearch} with every loop over words and tests unrolled and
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
    static byte @Nullable [] write(Kernel kernel) {
        KernelWriter writer = new KernelWriter();
        SpinVerdicts verdicts = kernel.verdicts();
        if (verdicts != null) {
            writer.defineSpins(kernel, verdicts);
        } else if (kernel.origin() == Kernel.Origin.SKY_TO_COUNT) {
            writer.defineEntry(code -> new FirstPassWriter(new KernelSets(kernel, code)).writeCount());
        } else {
            writer.defineSearch(kernel);
        }
        return writer.longestMethod < LONGEST_COMPILED_METHOD ? writer.file.toByteArray() : null;
    }

    private void defineSearch(Kernel kernel) {
        defineEntry(code -> new FirstPassWriter(new KernelSets(kernel, code)).write());
        if (!FirstPassWriter.suffices(kernel)) {
            define("settle", code -> new SettleWriter(new KernelSets(kernel, code)).write());
            for (int o = 0; o < kernel.rules().orientations; o++) {
                int target = o;
                define("advance" + o, code -> new AdvanceWriter(new KernelSets(kernel, code), target).write());
            }
        }
    }

    private void defineSpins(Kernel kernel, SpinVerdicts verdicts) {
        defineEntry(code -> {
            for (int o = 3; o >= 0; o--) {
                code.call("spins" + o);
            }
            code.returning(Word.ZERO);
        });
        for (int o = 0; o < 4; o++) {
            int target = o;
            define("spins" + o, code -> new SpinWriter(new KernelSets(kernel, code), verdicts, target).write());
        }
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
}
