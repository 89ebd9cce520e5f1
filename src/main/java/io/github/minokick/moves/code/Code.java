package io.github.minokick.moves.code;

import java.util.function.Supplier;

/** The body of one method of a {@link ClassFile}. Each call writes a statement. */
public final class Code {
    /** The method's two array parameters. */
    public enum Array {
        FIRST,
        SECOND
    }

    /** A local variable that can be assigned again. */
    public final class Variable {
        private final int slot = slots;
        private final long may;

        private Variable(long may) {
            this.may = may;
            slots += 2;
        }

        /** Returns an expression that reads the variable as it is wherever that expression is used. */
        public Word get() {
            return Word.unknown(may, 0, code -> local(Opcodes.LLOAD, slot));
        }

        public void set(Word value) {
            value.pushOn(Code.this);
            local(Opcodes.LSTORE, slot);
        }
    }

    final ClassFile file;
    final Bytes bytes = new Bytes();

    /** The receiver and the two arrays come first. */
    int slots = 3;

    Code(ClassFile file) {
        this.file = file;
    }

    /** Declares a variable in which only the given bits will ever be set. */
    public Variable variable(Word initial, long may) {
        Variable variable = new Variable(may);
        variable.set(initial);
        return variable;
    }

    /** Computes a value here and now, and returns an expression that merely recalls it. */
    public Word let(Word value) {
        if (value.isConstant()) {
            return value;
        }
        int slot = variable(value, value.may()).slot;
        return Word.unknown(value.may(), value.must(), code -> local(Opcodes.LLOAD, slot));
    }

    /** Reads an element in which only the bits of {@code may} can be set, and those of {@code must} always are. */
    public Word load(Array array, int index, long may, long must) {
        return let(Word.unknown(may, must, code -> {
            pushElement(array, index);
            bytes.u1(Opcodes.LALOAD);
        }));
    }

    public void store(Array array, int index, Word value) {
        pushElement(array, index);
        value.pushOn(this);
        bytes.u1(Opcodes.LASTORE);
    }

    /** Calls another method of the class with the same two arrays. */
    public Word call(String method) {
        return let(Word.unknown(-1, 0, code -> {
            bytes.u1(Opcodes.ALOAD_0).u1(Opcodes.ALOAD_0 + 1).u1(Opcodes.ALOAD_0 + 2);
            bytes.u1(Opcodes.INVOKEVIRTUAL).u2(file.ownMethod(method));
        }));
    }

    public void ifNotZero(Word condition, Runnable body) {
        int jump = jump(condition, Opcodes.IFEQ);
        body.run();
        bytes.patchU2(jump + 1, bytes.size() - jump);
    }

    /** Runs the body again and again, until the word that it returns is zero. */
    public void repeat(Supplier<Word> body) {
        int top = bytes.size();
        int jump = jump(body.get(), Opcodes.IFNE);
        bytes.patchU2(jump + 1, top - jump);
    }

    public void returning(Word value) {
        value.pushOn(this);
        bytes.u1(Opcodes.LRETURN);
    }

    private int jump(Word condition, int opcode) {
        condition.pushOn(this);
        int position = bytes.u1(Opcodes.LCONST_0).u1(Opcodes.LCMP).size();
        bytes.u1(opcode).u2(0);
        return position;
    }

    void pushLong(long value) {
        bytes.u1(Opcodes.LDC2_W).u2(file.constant(value));
    }

    void pushInt(int value) {
        if (value <= Byte.MAX_VALUE) {
            bytes.u1(Opcodes.BIPUSH).u1(value);
        } else {
            bytes.u1(Opcodes.SIPUSH).u2(value);
        }
    }

    private void pushElement(Array array, int index) {
        bytes.u1(Opcodes.ALOAD_0 + 1 + array.ordinal());
        pushInt(index);
    }

    private void local(int opcode, int slot) {
        if (slot <= 0xFF) {
            bytes.u1(opcode).u1(slot);
        } else {
            bytes.u1(Opcodes.WIDE).u1(opcode).u2(slot);
        }
    }
}
