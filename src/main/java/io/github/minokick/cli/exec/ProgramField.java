package io.github.minokick.cli.exec;

import io.github.minokick.internal.proof.TestField;

/** The field that a program is asked about. */
public record ProgramField(int width, int rows, boolean openTop) {
    TestField boards() {
        return new TestField(width, rows, openTop);
    }

    /** Returns the form {@code 10x40}. */
    public String size() {
        return width + "x" + rows;
    }
}
