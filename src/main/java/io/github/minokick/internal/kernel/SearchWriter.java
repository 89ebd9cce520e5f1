package io.github.minokick.internal.kernel;

import io.github.minokick.internal.kernel.Kernel.Origin;
import io.github.minokick.moves.DropRule;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinDeclaration;

/**
 * Writes a bit-parallel search with every loop over words and tests unrolled and the table's numbers as constants. The
 * loops in the writers run once, while the kernel is written.
 */
final class SearchWriter {
    private SearchWriter() {}

    /** Returns the kernel's answer. */
    static Word write(KernelSets sets) {
        Kernel kernel = sets.kernel;
        FirstPassWriter firstPass = new FirstPassWriter(sets);
        if (kernel.origin() == Origin.SKY_TO_COUNT) {
            return CountWriter.write(sets);
        }
        if (kernel.origin() == Origin.FITS) {
            return firstPass.writeFits();
        }
        if (kernel.origin() == Origin.CLIMB) {
            return firstPass.writeClimb();
        }
        if (kernel.origin() == Origin.SKY && kernel.dropRule() == DropRule.HARD) {
            return firstPass.writeHardDrops();
        }
        Code.Variable flags = sets.code.variable(Word.ZERO, -1);
        firstPass.write(() -> flags.set(sets.call("settle", called -> new SettleWriter(called).write())));
        SpinDeclaration spins = kernel.spins();
        for (int o = PlacementSets.ORIENTATIONS - 1; spins != null && o >= 0; o--) {
            int target = o;
            sets.call("spins" + o, called -> new SpinWriter(called, spins, target).write());
        }
        SetExpression[] found = new SetExpression[sets.rules.orientations];
        for (int o = found.length - 1; o >= 0; o--) {
            found[o] = sets.loadResult(Spin.NONE, o);
        }
        return sets.count(found).or(flags.get());
    }
}
