package io.github.minokick.moves;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Loads kernels as hidden classes, which go away with their table. Where that cannot be done, as on Android or in a
 * native image, or with {@code -Dminokick.accelerator=false}, there are no kernels and the answers are the same.
 */
final class Accelerator {
    private Accelerator() {}

    static @Nullable Kernel compile(PieceRules rules, Kernel.Origin origin, int words) {
        try {
            if ("false".equalsIgnoreCase(System.getProperty("minokick.accelerator"))) {
                return null;
            }
            byte[] classFile = KernelWriter.write(rules, origin, words);
            if (classFile == null) {
                return null;
            }
            Class<?> kernel =
                    MethodHandles.lookup().defineHiddenClass(classFile, true).lookupClass();
            return kernel.asSubclass(Kernel.class).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
            return null;
        }
    }
}
