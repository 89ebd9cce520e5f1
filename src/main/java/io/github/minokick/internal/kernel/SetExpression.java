package io.github.minokick.internal.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * A packed set in code that is being written: an expression for each low word, and one constant that every higher word
 * equals. The empty sky above a stack is such a constant, so it takes part in every kick and costs nothing.
 */
record SetExpression(RowPacking packing, List<Word> words, long above) {
    static SetExpression of(RowPacking packing, int length, IntFunction<Word> word, long above) {
        List<Word> words = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            words.add(word.apply(i));
        }
        return new SetExpression(packing, words, above);
    }

    static SetExpression constant(RowPacking packing, long everyWord) {
        return new SetExpression(packing, List.of(), everyWord);
    }

    Word word(int i) {
        if (i < 0) {
            return Word.ZERO;
        }
        return i < words.size() ? words.get(i) : Word.of(above);
    }

    SetExpression or(SetExpression other) {
        return combine(other, Word::or);
    }

    SetExpression and(SetExpression other) {
        return combine(other, Word::and);
    }

    SetExpression andNot(SetExpression other) {
        return combine(other, Word::andNot);
    }

    private SetExpression combine(SetExpression other, BinaryOperator<Word> operator) {
        return of(
                packing,
                Math.max(words.size(), other.words.size()),
                i -> operator.apply(word(i), other.word(i)),
                operator.apply(Word.of(above), Word.of(other.above)).may());
    }

    /**
     * Returns the set moved by (dx, dy). Only the bits in {@code needed} are right, in each word: the rest may hold
     * what wrapped round, which saves a mask wherever the caller is about to apply one anyway.
     */
    SetExpression move(int dx, int dy, long needed) {
        int length = Math.max(0, words.size() + Math.floorDiv(dy, packing.rowsPerWord) + 1);
        return of(
                packing,
                length,
                i -> moved(dx, dy, i, needed),
                moved(dx, dy, length, needed).may());
    }

    /** A moved word takes its upper rows from one word, and its lower rows from the word below that. */
    private Word moved(int dx, int dy, int i, long needed) {
        int source = i - Math.floorDiv(dy, packing.rowsPerWord);
        int rows = Math.floorMod(dy, packing.rowsPerWord);
        long cells = packing.columns(dx, packing.width + dx);
        Word upper = cells == 0 ? Word.ZERO : word(source).shift(rows * packing.width + dx);
        Word lower = cells == 0 || rows == 0
                ? Word.ZERO
                : word(source - 1).shift((rows - packing.rowsPerWord) * packing.width + dx);
        Word both = upper.or(lower);
        return (both.may() & ~cells & needed) == 0 ? both : both.and(Word.of(cells));
    }

    /** Returns the neighbours to the left and right, with the same caveat as {@link #move}. */
    SetExpression sideways(long needed) {
        return move(-1, 0, needed).or(move(1, 0, needed));
    }

    /** Keeps the lowest words, and takes all above them to be the given constant. */
    SetExpression cut(int length, long newAbove) {
        return of(packing, length, this::word, newAbove);
    }

    SetExpression map(UnaryOperator<Word> operator) {
        return of(packing, words.size(), i -> operator.apply(word(i)), above);
    }

    /** Computes the set here and now. */
    SetExpression let(Code code) {
        int length = words.size();
        while (length > 0 && word(length - 1).isConstant() && word(length - 1).may() == above) {
            length--;
        }
        return cut(length, above).map(code::let);
    }

    /** Returns a word that is zero only if the set is empty. */
    Word any() {
        return above != 0 ? Word.of(above) : words.stream().reduce(Word.ZERO, Word::or);
    }
}
