# The move generator finds its run-time compiler by name. Without it, searches are several times slower.
-if class io.github.minokick.internal.kernel.Kernel
-keep class io.github.minokick.internal.kernel.Accelerator { <init>(); }

# These annotations are needed only to compile against the library.
-dontwarn org.jspecify.annotations.**
