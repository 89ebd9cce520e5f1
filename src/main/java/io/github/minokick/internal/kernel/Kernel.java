package io.github.minokick.internal.kernel;

import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.SpinDeclaration;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Describes a kernel: a search compiled at run time, which sees a window of the board's rows. It takes all above the
 * window to be empty and all below to be solid, and says so if the piece came where that could be wrong.
 *
 * <p>A kernel takes an array that starts with the window's words, and then any arguments. It overwrites them with the
 * {@link PlacementSets}, and returns the number of placements with {@link #CLIMBED_OUT} and {@link #SANK} added.
 *
 * @param spins with these exact criteria, the kernel also finds the minis and the full spins
 */
record Kernel(
        PieceRules rules,
        DropRule dropRule,
        OpenSky sky,
        Origin origin,
        int words,
        @Nullable SpinDeclaration spins) {
    /** Past this, the gain over the search for any system is not worth the code. */
    static final int MAX_WORDS = 6;

    /** An argument from {@link Origin#START}: the start's bit in its word. */
    static final int START_BIT = 0;

    /** The next: a bit that numbers that word among those of all orientations. */
    static final int START_WORD = 1;

    /** The piece was kicked above the window. */
    static final long CLIMBED_OUT = 1L << 32;

    /** The piece came within reach of the rows below the window. */
    static final long SANK = 1L << 33;

    /** A kernel that only counts was given a board with a full row. */
    static final long NOT_COUNTED = -1;

    /** Where a search begins. */
    enum Origin {
        /** From all that is open to the sky; see {@link OpenSky}. */
        SKY,
        /** As {@link #SKY} under soft drop, but with its {@link Workspace} after the results, so it allocates nothing. */
        SKY_IN_PLACE,
        /** From the one position that the arguments name. */
        START,
        /**
         * As {@link #START} under soft drop, in one word whose top row is the first above the stack. The kernel returns
         * 1 if it has seen the piece get to where a search from the {@link #SKY} gives its placements, and otherwise 0.
         */
        CLIMB,
        /** Nowhere: the kernel only completes the entry of a {@link LastPly} whose cells it is given. */
        FITS,
        /**
         * As {@link #SKY} under soft drop, on the board that two entries of a {@link LastPly} make together. The kernel
         * leaves the entries as they are, and returns only the number of placements, or {@link #NOT_COUNTED}.
         */
        SKY_TO_COUNT
    }

    /** Makes kernels. */
    interface Compiler {
        /** Returns null if the platform cannot define classes, or the kernel would be too long to run fast. */
        @Nullable
        ToLongFunction<long[]> compile(Kernel kernel);
    }

    /** A search for spins goes on once every resting position is reached, since a spin depends on the way there. */
    boolean forSpins() {
        return spins != null;
    }

    /** Tells whether every position above the stack counts as reached. */
    boolean skyIsReached() {
        return origin != Origin.START && dropRule == DropRule.SOFT;
    }

    /** The compiler is found by name, so that ahead-of-time compilers such as TeaVM never reach it. */
    @Nullable
    ToLongFunction<long[]> compile() {
        if ("false".equalsIgnoreCase(System.getProperty("minokick.accelerator"))) {
            return null;
        }
        Compiler compiler;
        try {
            compiler = Class.forName("io.github.minokick.internal.kernel.Accelerator")
                    .asSubclass(Compiler.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ClassNotFoundException | NoSuchMethodException absent) {
            return null;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the kernel compiler did not start", e);
        }
        return compiler.compile(this);
    }
}
