package io.github.minokick.internal.kernel;

import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Defines each kernel in a class loader of its own, so that it is unloaded with its table. */
public final class Accelerator implements Kernel.Compiler {
    private final boolean canDefineClasses = canDefineClasses();

    /** Android, native images and sandboxes each refuse in their own way. After this test, a failure is a bug. */
    private static boolean canDefineClasses() {
        byte[] empty = KernelWriter.writeEmpty();
        try {
            new Loader().define(empty);
            return true;
        } catch (VirtualMachineError e) {
            throw e;
        } catch (RuntimeException | Error refused) {
            return false;
        }
    }

    @Override
    public @Nullable ToLongFunction<long[]> compile(Kernel kernel) {
        byte[] classFile = canDefineClasses ? KernelWriter.write(kernel) : null;
        return classFile == null ? null : load(classFile);
    }

    @SuppressWarnings("unchecked")
    static ToLongFunction<long[]> load(byte[] classFile) {
        try {
            return (ToLongFunction<long[]>)
                    new Loader().define(classFile).getConstructor().newInstance();
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new LinkageError(
                    "minokick compiled a faulty kernel; please report it, and meanwhile run with"
                            + " -Dminokick.accelerator=false",
                    e);
        }
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(null);
        }

        Class<?> define(byte[] classFile) {
            return defineClass(null, classFile, 0, classFile.length);
        }
    }
}
