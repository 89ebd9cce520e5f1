package io.github.minokick.internal.model;

import java.util.Arrays;

/**
 * The words that hold a board's cells. One solid word lies below bit 0, so that a read may start under the floor. At
 * least two empty words lie above the last cell, and stand for all that is higher. The number of words depends on the
 * stack's size alone, so equal boards have equal arrays.
 */
final class BitString {
    private static final int SKY_WORDS = 2;

    /** A usual stack always gets this many words, so that copying or hashing it takes no loop. */
    private static final int FEWEST_WORDS = 7;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private BitString() {}

    static long[] empty(int bits) {
        long[] words = new long[wordCount(bits)];
        words[0] = -1;
        return words;
    }

    /** Returns a copy with room for the given number of bits, which is no less than it had. */
    static long[] grown(long[] words, int bits) {
        int length = wordCount(bits);
        return length == FEWEST_WORDS
                ? new long[] {-1, words[1], words[2], words[3], words[4], 0, 0}
                : Arrays.copyOf(words, length);
    }

    private static int wordCount(int bits) {
        return Math.max(FEWEST_WORDS, 1 + ((bits + Long.SIZE - 1) >>> 6) + SKY_WORDS);
    }

    private static int wordOf(int bit) {
        return (bit >> 6) + 1;
    }

    /** Returns 64 bits from the given one on, which is -64 or more. */
    static long read(long[] words, int bit) {
        return read(words, Math.min(wordOf(bit), words.length - SKY_WORDS), bit);
    }

    static boolean isSet(long[] words, int bit) {
        return ((words[Math.min(wordOf(bit), words.length - 1)] >>> bit) & 1) != 0;
    }

    /** Like {@link #read(long[], int)} for the first 320 bits, which are always stored. */
    static long readLow(long[] words, int bit) {
        return read(words, wordOf(bit), bit);
    }

    // Here and in fill, the second shift is split in two because Java would take a distance of 64 as 0.
    private static long read(long[] words, int word, int bit) {
        return (words[word] >>> bit) | ((words[word + 1] << 1) << ~bit);
    }

    static void fill(long[] words, int bit, long bits) {
        int word = wordOf(bit);
        words[word] |= bits << bit;
        words[word + 1] |= (bits >>> 1) >>> ~bit;
    }

    static void copy(long[] source, int from, long[] target, int to, int count) {
        for (int done = 0; done < count; done += Long.SIZE) {
            long wanted = -1L >>> Math.max(0, Long.SIZE - (count - done));
            fill(target, to + done, read(source, from + done) & wanted);
        }
    }

    static int count(long[] words) {
        int count = 0;
        for (int word = 1; word < words.length - SKY_WORDS; word++) {
            count += Long.bitCount(words[word]);
        }
        return count;
    }

    /** Each word is scrambled apart from the others, so the processor works on them side by side. */
    static long hash(long[] words, int seed) {
        long hash =
                seed * GOLDEN_RATIO + scramble(words, 1) + scramble(words, 2) + scramble(words, 3) + scramble(words, 4);
        for (int word = FEWEST_WORDS - SKY_WORDS; word < words.length - SKY_WORDS; word++) {
            hash += scramble(words, word);
        }
        return hash;
    }

    /** SplitMix64's output function (Steele, Lea and Flood, 2014), on a word offset by its place. */
    private static long scramble(long[] words, int word) {
        long bits = words[word] + word * GOLDEN_RATIO;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }
}
