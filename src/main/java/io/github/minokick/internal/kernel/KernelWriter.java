package io.github.minokick.internal.kernel;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the class file around the code of a {@link Kernel}. */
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
            "java/util/function/ToLongFunction"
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
        writer.defineEntry(code -> SearchWriter.write(new KernelSets(kernel, code)));
        return writer.longestMethod < LONGEST_COMPILED_METHOD ? writer.file.toByteArray() : null;
    }

    private void defineEntry(Function<Code, Word> body) {
        MethodVisitor method = file.visitMethod(Opcodes.ACC_PUBLIC, "applyAsLong", "(Ljava/lang/Object;)J", null, null);
        method.visitVarInsn(Opcodes.ALOAD, 1);
        method.visitTypeInsn(Opcodes.CHECKCAST, "[J");
        method.visitVarInsn(Opcodes.ASTORE, Code.Array.RESULT.ordinal());
        finish(method, body);
    }

    private void define(String name, Function<Code, Word> body) {
        finish(file.visitMethod(Opcodes.ACC_STATIC, name, Code.DESCRIPTOR, null, null), body);
    }

    private void finish(MethodVisitor method, Function<Code, Word> body) {
        Code code = new Code(method, this::define);
        code.returning(body.apply(code));
        Label end = new Label();
        method.visitLabel(end);
        method.visitMaxs(0, 0);
        longestMethod = Math.max(longestMethod, end.getOffset());
    }
}
