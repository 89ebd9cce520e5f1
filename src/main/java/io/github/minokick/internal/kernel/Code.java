package io.github.minokick.internal.kernel;

import java.util.function.Function;
import java.util.function.Supplier;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The body of one method of a kernel. Each call writes a statement. */
final class Code {
    /** The first two variables of every method. */
    enum Array {
        /** The caller's. */
        RESULT,
        /** The kernel's own, which it makes only if it needs one, or else the caller's again. */
        WORKSPACE
    }

    /** Writes a further method of the kernel. */
    interface Methods {
        void define(String name, Function<Code, Word> body);
    }

    /** A local variable that can be assigned again. */
    final class Variable {
        private final int slot = slots;
        private final long may;

        private Variable(long may) {
            this.may = may;
            slots += 2;
        }

        /** Returns an expression that reads the variable as it is wherever that expression is used. */
        Word get() {
            return Word.unknown(may, 0, code -> method.visitVarInsn(Opcodes.LLOAD, slot));
        }

        void set(Word value) {
            value.pushOn(Code.this);
            method.visitVarInsn(Opcodes.LSTORE, slot);
        }
    }

    static final String DESCRIPTOR = "([J[J)J";

    final MethodVisitor method;
    private final Methods methods;

    /** The two arrays come first. */
    private int slots = 2;

    Code(MethodVisitor method, Methods methods) {
        this.method = method;
        this.methods = methods;
    }

    /** Declares a variable in which only the given bits will ever be set. */
    Variable variable(Word initial, long may) {
        Variable variable = new Variable(may);
        variable.set(initial);
        return variable;
    }

    /** Computes a value here and now, and returns an expression that merely recalls it. */
    Word let(Word value) {
        if (value.isConstant()) {
            return value;
        }
        int slot = variable(value, value.may()).slot;
        return Word.unknown(value.may(), value.must(), code -> method.visitVarInsn(Opcodes.LLOAD, slot));
    }

    /** Reads an element in which only the bits of {@code may} can be set, and those of {@code must} always are. */
    Word load(Array array, int index, long may, long must) {
        return let(Word.unknown(may, must, code -> {
            pushElement(array, index);
            method.visitInsn(Opcodes.LALOAD);
        }));
    }

    /** Like {@link #load}, in the caller's array, with the index counted from one that is known only at run time. */
    Word loadAfter(Word start, int index, long may, long must) {
        return let(Word.unknown(may, must, code -> {
            method.visitVarInsn(Opcodes.ALOAD, Array.RESULT.ordinal());
            start.pushOn(code);
            method.visitInsn(Opcodes.L2I);
            pushInt(index);
            method.visitInsn(Opcodes.IADD);
            method.visitInsn(Opcodes.LALOAD);
        }));
    }

    void store(Array array, int index, Word value) {
        pushElement(array, index);
        value.pushOn(this);
        method.visitInsn(Opcodes.LASTORE);
    }

    void makeWorkspace(int length) {
        pushInt(length);
        method.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_LONG);
        method.visitVarInsn(Opcodes.ASTORE, Array.WORKSPACE.ordinal());
    }

    void workInCallersArray() {
        method.visitVarInsn(Opcodes.ALOAD, Array.RESULT.ordinal());
        method.visitVarInsn(Opcodes.ASTORE, Array.WORKSPACE.ordinal());
    }

    /** Calls a new method with the same two arrays. HotSpot makes no better code of one long method. */
    Word call(String name, Function<Code, Word> body) {
        methods.define(name, body);
        return let(Word.unknown(-1, 0, code -> {
            method.visitVarInsn(Opcodes.ALOAD, 0);
            method.visitVarInsn(Opcodes.ALOAD, 1);
            method.visitMethodInsn(Opcodes.INVOKESTATIC, KernelWriter.NAME, name, DESCRIPTOR, false);
        }));
    }

    void ifNotZero(Word condition, Runnable body) {
        Label end = new Label();
        jump(condition, Opcodes.IFEQ, end);
        body.run();
        method.visitLabel(end);
    }

    /** Runs the body again and again, until the word that it returns is zero. */
    void repeat(Supplier<Word> body) {
        Label top = new Label();
        method.visitLabel(top);
        jump(body.get(), Opcodes.IFNE, top);
    }

    void returning(Word value) {
        value.pushOn(this);
        method.visitInsn(Opcodes.LRETURN);
    }

    private void jump(Word condition, int opcode, Label target) {
        condition.pushOn(this);
        method.visitInsn(Opcodes.LCONST_0);
        method.visitInsn(Opcodes.LCMP);
        method.visitJumpInsn(opcode, target);
    }

    void pushInt(int value) {
        method.visitIntInsn(value <= Byte.MAX_VALUE ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
    }

    private void pushElement(Array array, int index) {
        method.visitVarInsn(Opcodes.ALOAD, array.ordinal());
        pushInt(index);
    }
}
