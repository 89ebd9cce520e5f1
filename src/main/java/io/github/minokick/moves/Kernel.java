package io.github.minokick.moves;

/** A search that {@link KernelWriter} has compiled for one type, table, width and number of words. It has no state. */
abstract class Kernel {
    /** Past this, the gain over {@link LoopSearch} is not worth the code. */
    static final int MAX_WORDS = 6;

    /** What {@link #search} returns, as a negative count, if the piece was kicked above the kernel's words. */
    static final long CLIMBED_OUT = Integer.MIN_VALUE;

    /** Where a search begins. */
    enum Origin {
        /** From all that is open to the sky; see {@link OpenSky}. */
        SKY,
        /** From the one position that the caller has put in the {@link Workspace#SPARE} sets. */
        START
    }

    /** Fills a {@link Workspace}'s sets as {@link LoopSearch} would, and returns the number of placements. */
    abstract long search(long[] board, long[] sets);
}
