package io.github.minokick.moves.code;

/** The instructions in use, from chapter 6 of the JVM specification. */
final class Opcodes {
    static final int LCONST_0 = 0x09;
    static final int BIPUSH = 0x10;
    static final int SIPUSH = 0x11;
    static final int LDC2_W = 0x14;
    static final int LLOAD = 0x16;
    static final int ALOAD_0 = 0x2A;
    static final int LALOAD = 0x2F;
    static final int LSTORE = 0x37;
    static final int LASTORE = 0x50;
    static final int LADD = 0x61;
    static final int LSUB = 0x65;
    static final int LMUL = 0x69;
    static final int LSHL = 0x79;
    static final int LUSHR = 0x7D;
    static final int LAND = 0x7F;
    static final int LOR = 0x81;
    static final int LXOR = 0x83;
    static final int I2L = 0x85;
    static final int LCMP = 0x94;
    static final int IFEQ = 0x99;
    static final int IFNE = 0x9A;
    static final int LRETURN = 0xAD;
    static final int RETURN = 0xB1;
    static final int INVOKEVIRTUAL = 0xB6;
    static final int INVOKESPECIAL = 0xB7;
    static final int INVOKESTATIC = 0xB8;
    static final int WIDE = 0xC4;

    private Opcodes() {}
}
