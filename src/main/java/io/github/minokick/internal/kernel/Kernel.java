package io.github.minokick.internal.kernel;

import io.github.minokick.moves.DropRule;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Describes a kernel: a search compiled at run time, which sees a window of the board's rows. It takes all above the
 * window to be empty and all below to be solid, and says so if the piece came where that could be wrong.
 *
 * <p>A kernel takes an array that starts with the window's words, and then any arguments. It overwrites them with the
 * resting positions of each orientation, and returns their number with {@link #CLIMBED_OUT} and {@link #SANK} added.
 *
 * @param forSpins whether to go on once every resting position is reached, since a spin depends on the way there
 * @param verdicts with these, a kernel for spins appends the minis and the full spins. Without, it leaves room for
 *     them and appends its {@link Workspace}
 */
public record Kernel(
        PieceRules rules,
        DropRule dropRule,
        OpenSky sky,
        Origin origin,
        int words,
        boolean forSpins,
        @Nullable SpinVerdicts verdicts) {
    /** Past this, the gain over {@link LoopSearch} is not worth the code. */
    public static final int MAX_WORDS = 6;

    /** An argument from {@link Origin#START}: the start's bit in its word. */
    public static final int START_BIT = 0;

    /** The next: a bit that numbers that word among those of all orientations. */
    public static final int START_WORD = 1;

    /** The piece was kicked above the window. */
    public static final long CLIMBED_OUT = 1L << 32;

    /** The piece came within reach of the rows below the window. */
    public static final long SANK = 1L << 33;

    /** A kernel that only counts was given a board with a full row. */
    public static final long NOT_COUNTED = -1;

    /** Where a search begins. */
    public enum Origin {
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
    public interface Compiler {
        /** Returns null if the platform cannot define classes, or the kernel would be too long to run fast. */
        @Nullable
        ToLongFunction<long[]> compile(Kernel kernel);
    }

    /** Tells whether every position above the stack counts as reached. */
    public boolean skyIsReached() {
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
