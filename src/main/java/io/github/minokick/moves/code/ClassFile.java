package io.github.minokick.moves.code;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A final class with a public constructor, whose methods all take two {@code long[]} and return a long. The format is
 * that of chapter 4 of the JVM specification.
 */
public final class ClassFile {
    /** Java 5's format is the last that needs no stack map frames. It is verified all the same. */
    private static final int VERSION = 49;

    private static final int PUBLIC = 0x01;
    private static final int FINAL_SUPER = 0x30;
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;
    private static final int MAX_STACK = 256;
    private static final String DESCRIPTOR = "([J[J)J";

    private final String name;
    private final String superclass;
    private final Bytes pool = new Bytes();
    private final Map<Object, Integer> entries = new HashMap<>();
    private final Bytes methods = new Bytes();
    private int nextEntry = 1;
    private int methodCount;
    private int longestMethod;

    /** A pool entry that refers to one or two others. */
    private record Reference(int tag, int first, int second) {}

    public ClassFile(Class<?> superclass, String suffix) {
        this.superclass = superclass.getName().replace('.', '/');
        this.name = this.superclass + suffix;
        Bytes constructor = new Bytes().u1(Opcodes.ALOAD_0).u1(Opcodes.INVOKESPECIAL);
        add(
                "<init>",
                "()V",
                constructor.u2(method(this.superclass, "<init>", "()V")).u1(Opcodes.RETURN),
                1);
    }

    /** Adds a method whose body the given code writes. */
    public void define(String method, Consumer<Code> body) {
        Code code = new Code(this);
        body.accept(code);
        add(method, DESCRIPTOR, code.bytes, code.slots);
    }

    /** Returns the length of the longest method, in bytes. */
    public int longestMethod() {
        return longestMethod;
    }

    private void add(String method, String descriptor, Bytes code, int slots) {
        Bytes attribute = new Bytes().u2(MAX_STACK).u2(slots).u4(code.size()).append(code);
        attribute.u2(0).u2(0); // no exception handlers, no attributes
        methods.u2(PUBLIC).u2(text(method)).u2(text(descriptor));
        methods.u2(1).u2(text("Code")).u4(attribute.size()).append(attribute);
        methodCount++;
        longestMethod = Math.max(longestMethod, code.size());
    }

    public byte[] toBytes() {
        Bytes header = new Bytes().u2(FINAL_SUPER).u2(type(name)).u2(type(superclass));
        header.u2(0).u2(0); // no interfaces, no fields
        Bytes file = new Bytes().u4(0xCAFEBABE).u4(VERSION).u2(nextEntry).append(pool);
        return file.append(header).u2(methodCount).append(methods).u2(0).toArray();
    }

    int ownMethod(String method) {
        return method(name, method, DESCRIPTOR);
    }

    int method(String owner, String method, String descriptor) {
        return reference(METHOD, type(owner), reference(NAME_AND_TYPE, text(method), text(descriptor)));
    }

    int constant(long value) {
        return entry(value, 2, new Bytes().u1(LONG).u4((int) (value >> 32)).u4((int) value));
    }

    private int type(String type) {
        int text = text(type);
        return entry(new Reference(CLASS, text, 0), 1, new Bytes().u1(CLASS).u2(text));
    }

    private int reference(int tag, int first, int second) {
        return entry(
                new Reference(tag, first, second),
                1,
                new Bytes().u1(tag).u2(first).u2(second));
    }

    /** Every name here is ASCII. */
    private int text(String text) {
        Bytes bytes = new Bytes().u1(UTF8).u2(text.length());
        text.chars().forEach(bytes::u1);
        return entry(text, 1, bytes);
    }

    private int entry(Object key, int size, Bytes bytes) {
        return entries.computeIfAbsent(key, unused -> {
            pool.append(bytes);
            nextEntry += size;
            return nextEntry - size;
        });
    }
}
