package io.github.minokick.internal.bitsearch;

import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.model.PackedBoard;
import java.util.Arrays;

/**
 * The memory of one bit-parallel search, reused from one to the next by a single thread. {@link #sets} holds packed
 * sets of {@link #words} words each, one for every orientation in each of the groups named here.
 */
public final class Workspace {
    /** The result: reachable resting positions, by orientation. */
    public static final int FOUND = 0;

    /** Positions at which the piece fits. */
    public static final int FREE = 1;

    /** Free positions that the piece has not been brought to. */
    public static final int UNREACHED = 2;

    /** Working sets of whichever search is running. */
    public static final int SPARE = 3;

    private static final int GROUPS = 4;
    private static final int USUAL_WORDS = 4;

    /** The cells in a word at the standard width. As a constant it makes every shift of a load one too. */
    private static final int STANDARD_BITS = Long.SIZE / Limits.STANDARD_WIDTH * Limits.STANDARD_WIDTH;

    /** The board's words, with at least {@link Kernel#MAX_WORDS} of them there to be read. */
    long[] board = new long[Kernel.MAX_WORDS];

    /** How many words the last board had, and the next may have to wipe. */
    private int loadedWords;

    int stackHeight;
    int height;
    long[] sets = new long[index(GROUPS, 0, Kernel.MAX_WORDS)];
    public int words;

    /** Whether the last search took all above the stack as reached, in which case its sets may stop short of that. */
    boolean skyIsReached;

    public static int index(int group, int orientation, int words) {
        return (group * 4 + orientation) * words;
    }

    public int index(int group, int orientation) {
        return index(group, orientation, words);
    }

    public void load(Layout layout, PackedBoard source) {
        stackHeight = source.stackHeight();
        height = source.height();
        // Reading above the stack costs less than a loop whose length the processor cannot foresee.
        if (layout.width == Limits.STANDARD_WIDTH) {
            loadUsualWords(source, STANDARD_BITS);
        } else {
            loadUsualWords(source, layout.lastBit + 1);
        }
        int used = Math.max(layout.wordsFor(stackHeight), loadedWords);
        if (used > USUAL_WORDS) {
            board = used > board.length ? Arrays.copyOf(board, used) : board;
            for (int word = USUAL_WORDS; word < used; word++) {
                board[word] = layout.word(source, word);
            }
            loadedWords = layout.wordsFor(stackHeight);
        }
    }

    private void loadUsualWords(PackedBoard source, int bits) {
        long[] loaded = board;
        long all = -1L >>> -bits;
        loaded[3] = source.lowBitsFrom(3 * bits) & all;
        loaded[2] = source.lowBitsFrom(2 * bits) & all;
        loaded[1] = source.lowBitsFrom(bits) & all;
        loaded[0] = source.lowBitsFrom(0) & all;
    }

    public long[] copyOfFound() {
        return Arrays.copyOf(sets, 4 * words);
    }

    /** Makes room for empty sets of this many words. */
    void clearSets(int newWords) {
        words = newWords;
        if (index(GROUPS, 0) > sets.length) {
            sets = new long[index(GROUPS, 0)];
        }
        Arrays.fill(sets, 0, index(GROUPS, 0), 0);
    }
}
