package io.github.minokick.internal.kernel;

import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;

/**
 * An expression of type long, not yet written out. It knows which of its bits may be set and which must be, so
 * constants fold and a mask that would change nothing is dropped.
 */
final class Word {
    static final Word ZERO = of(0);

    private final long may;
    private final long must;
    private final Consumer<Code> push;

    private Word(long may, long must, Consumer<Code> push) {
        this.may = may;
        this.must = must;
        this.push = may == must ? code -> code.method.visitLdcInsn(may) : push;
    }

    static Word of(long constant) {
        return new Word(constant, constant, code -> {});
    }

    static Word unknown(long may, long must, Consumer<Code> push) {
        return new Word(may, must, push);
    }

    /** Returns the bits that may be set. */
    long may() {
        return may;
    }

    long must() {
        return must;
    }

    boolean isConstant() {
        return may == must;
    }

    void pushOn(Code code) {
        push.accept(code);
    }

    Word and(Word other) {
        if ((may & ~other.must) == 0) {
            return this;
        }
        return (other.may & ~must) == 0 ? other : apply(Opcodes.LAND, other, may & other.may, must & other.must);
    }

    Word or(Word other) {
        if ((other.may & ~must) == 0) {
            return this;
        }
        return (may & ~other.must) == 0 ? other : apply(Opcodes.LOR, other, may | other.may, must | other.must);
    }

    Word andNot(Word other) {
        return and(other.apply(Opcodes.LXOR, of(-1), ~other.must, ~other.may));
    }

    Word plus(Word other) {
        return may == 0 ? other : apply(Opcodes.LADD, other, -1, 0);
    }

    /** Multiplies by a constant so sparse that the copies of this word cannot overlap. */
    Word copiedBy(long pattern) {
        return apply(Opcodes.LMUL, of(pattern), may * pattern, must * pattern);
    }

    Word times(long factor) {
        return apply(Opcodes.LMUL, of(factor), may == 0 ? 0 : -1, 0);
    }

    /** Shifts left by a positive distance and right by a negative one, filling with zeros. */
    Word shift(int distance) {
        if (distance == 0 || Math.abs(distance) >= Long.SIZE) {
            return distance == 0 ? this : ZERO;
        }
        return new Word(shift(may, distance), shift(must, distance), code -> {
            pushOn(code);
            code.pushInt(Math.abs(distance));
            code.method.visitInsn(distance > 0 ? Opcodes.LSHL : Opcodes.LUSHR);
        });
    }

    private static long shift(long bits, int distance) {
        return distance > 0 ? bits << distance : bits >>> -distance;
    }

    /** Returns 1 if any bit is set and otherwise 0, without a branch. */
    Word isNotZero() {
        Word negated = ZERO.apply(Opcodes.LSUB, this, may == 0 ? 0 : -1, 0);
        return (may < 0 ? negated.or(this) : negated).shift(-63);
    }

    /** Returns all ones if the given bit is set, and otherwise zero. */
    Word everyBitAs(int bit) {
        return ZERO.apply(Opcodes.LSUB, shift(-bit).and(of(1)), -1, 0);
    }

    Word bitCount() {
        return new Word(may == 0 ? 0 : 0x7F, 0, code -> {
            pushOn(code);
            code.method.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Long", "bitCount", "(J)I", false);
            code.method.visitInsn(Opcodes.I2L);
        });
    }

    private Word apply(int opcode, Word other, long newMay, long newMust) {
        return new Word(newMay, newMust, code -> {
            pushOn(code);
            other.pushOn(code);
            code.method.visitInsn(opcode);
        });
    }
}
