package playground;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Runs in the compiler. TeaVM tries a regular expression's look-behind from every earlier place in the text, so reading
 * takes quadratic time: half a minute for a source file of 16 KB. This makes it start a few characters back.
 */
public final class ShortLookBehind implements ClassHolderTransformer {
    /** No look-behind in the library is longer than six characters. */
    private static final int LONGEST = 16;

    private static final MethodReference START =
            new MethodReference(Bound.class, "start", int.class, int.class, int.class);

    /** Apart from the transformer, so that only this is compiled into the page. */
    public static final class Bound {
        private Bound() {}

        public static int start(int textStart, int index) {
            return Math.max(textStart, index - LONGEST);
        }
    }

    /** TeaVM calls it by reflection. */
    public ShortLookBehind() {}

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().matches("java\\.util\\.regex\\.(Positive|Negative)LookBehind")) {
            return;
        }
        int bounded = 0;
        for (MethodHolder method : type.getMethods()) {
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof InvokeInstruction call
                            && call.getMethod().getName().equals("findBack")) {
                        bound(call, method.getProgram());
                        bounded++;
                    }
                }
            }
        }
        if (bounded == 0) {
            throw new IllegalStateException(type.getName() + " has changed; see whether it still needs this");
        }
    }

    /** The call's first two arguments are the range of places to try. */
    private static void bound(InvokeInstruction call, Program program) {
        Variable[] arguments = call.getArguments().toArray(new Variable[0]);
        InvokeInstruction start = new InvokeInstruction();
        start.setType(InvocationType.SPECIAL);
        start.setMethod(START);
        start.setArguments(arguments[0], arguments[1]);
        start.setReceiver(program.createVariable());
        call.insertPrevious(start);
        arguments[0] = start.getReceiver();
        call.setArguments(arguments);
    }
}
