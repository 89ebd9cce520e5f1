-keep class tour.Tour, tour.KernelCheck { public static void main(java.lang.String[]); }

# The tour prints these records, and so their names. The library itself needs no rule.
-keepnames class io.github.minokick.moves.Placement, io.github.minokick.moves.KeyPath {
    <fields>;
}
