package io.github.minokick.internal.bitsearch;

import io.github.minokick.moves.DropRule;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Describes a kernel: a search compiled at run time, which sees a window of the board's rows. It takes all above the
 * window to be empty and all below to be solid, and says so if the piece came where that could be wrong.
 *
 * <p>A kernel takes the {@link Workspace} sets, with the window's words at their start, and an array for the resting
 * positions of each orientation. It returns their number with {@link #CLIMBED_OUT} and {@link #SANK} added.
 *
 * @param forSpins whether to go on once every resting position is reached, since a spin depends on the way there
 * @param verdicts if not null, the kernel instead follows such a search, and appends the minis and the full spins
 */
public record Kernel(
        PieceRules rules,
        DropRule dropRule,
        Origin origin,
        int words,
        boolean forSpins,
        @Nullable SpinVerdicts verdicts) {
    /** Past this, the gain over {@link LoopSearch} is not worth the code. */
    public static final int MAX_WORDS = 6;

    /** The piece was kicked above the window. */
    public static final long CLIMBED_OUT = 1L << 32;

    /** The piece came within reach of the rows below the window. */
    public static final long SANK = 1L << 33;

    /** The board has a hollow too high for a kernel that only counts. */
    public static final long NOT_COUNTED = -1;

    /** Where a search begins. */
    public enum Origin {
        /** From all that is open to the sky; see {@link OpenSky}. */
        SKY,
        /** From the one position that the caller has put in the {@link Workspace#PENDING} sets. */
        START,
        /**
         * As {@link #SKY} under soft drop, on a whole board of two words. The kernel writes to neither array, and
         * returns only the number of placements, or {@link #NOT_COUNTED}.
         */
        SKY_TO_COUNT
    }

    /** Makes kernels. */
    public interface Compiler {
        /** Returns null if the platform cannot define classes, or the kernel would be too long to run fast. */
        @Nullable
        ToLongBiFunction<long[], long[]> compile(Kernel kernel);
    }

    /** Tells whether every position above the stack counts as reached. */
    public boolean skyIsReached() {
        return origin != Origin.START && dropRule == DropRule.SOFT;
    }

    /** The compiler is found by name, so that ahead-of-time compilers such as TeaVM never reach it. */
    @Nullable
    ToLongBiFunction<long[], long[]> compile() {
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
