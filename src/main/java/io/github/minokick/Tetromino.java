package io.github.minokick;

import io.github.minokick.internal.text.Text;

/** The seven types of piece. */
public enum Tetromino {
    /** Four in a row. */
    I,
    /** The square. */
    O,
    /** Three in a row and, facing north, one above the middle. */
    T,
    /** Three in a row and, facing north, one above the right end. */
    L,
    /** Three in a row and, facing north, one above the left end. */
    J,
    /** Two pairs; facing north, the upper pair is to the right. */
    S,
    /** Two pairs; facing north, the upper pair is to the left. */
    Z;

    /**
     * Reads a piece letter in either case.
     *
     * @throws BadInputException if the text is not one of the seven letters
     */
    public static Tetromino parse(String text) {
        return switch (Text.keyword(text)) {
            case "i" -> I;
            case "o" -> O;
            case "t" -> T;
            case "l" -> L;
            case "j" -> J;
            case "s" -> S;
            case "z" -> Z;
            default ->
                throw new BadInputException("unknown piece type " + Text.quote(text) + "; use I, O, T, L, J, S or Z");
        };
    }

    /** Returns the type seen in a mirror: L and J swap, and so do S and Z. */
    public Tetromino mirror() {
        return switch (this) {
            case L -> J;
            case J -> L;
            case S -> Z;
            case Z -> S;
            case I, O, T -> this;
        };
    }
}
