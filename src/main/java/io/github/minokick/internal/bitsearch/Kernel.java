package io.github.minokick.internal.bitsearch;

import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The contract of a kernel: a search compiled at run time for one type, table, width and number of words. It takes a
 * {@link Workspace}'s board and sets, fills the sets as {@link LoopSearch} would, and returns the number of placements.
 */
public final class Kernel {
    /** Past this, the gain over {@link LoopSearch} is not worth the code. */
    public static final int MAX_WORDS = 6;

    /** What a kernel returns, as a negative count, if the piece was kicked above its words. */
    public static final long CLIMBED_OUT = Integer.MIN_VALUE;

    /** Where a search begins. */
    public enum Origin {
        /** From all that is open to the sky; see {@link OpenSky}. */
        SKY,
        /** From the one position that the caller has put in the {@link Workspace#SPARE} sets. */
        START
    }

    /** Makes kernels. */
    public interface Compiler {
        /** Returns null if the platform cannot define classes, or the kernel would be too long to run fast. */
        @Nullable
        ToLongBiFunction<long[], long[]> compile(PieceRules rules, Origin origin, int words);
    }

    private Kernel() {}

    /** The compiler is found by name, so that ahead-of-time compilers such as TeaVM never reach it. */
    static @Nullable ToLongBiFunction<long[], long[]> compile(PieceRules rules, Origin origin, int words) {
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
        return compiler.compile(rules, origin, words);
    }
}
