package io.github.minokick.internal.kernel;

/** Positions of one orientation in local variables, a word to each, with none above them. */
final class SetVariable {
    private final KernelSets sets;
    private final Code.Variable[] words;

    /** It has as many words as its first value. */
    SetVariable(KernelSets sets, int orientation, SetExpression initial) {
        this.sets = sets;
        words = new Code.Variable[initial.words().size()];
        for (int i = 0; i < words.length; i++) {
            words[i] = sets.code.variable(initial.word(i), sets.rules.betweenWalls(orientation));
        }
    }

    /** Returns an expression that reads the variables as they are wherever that expression is used. */
    SetExpression get() {
        return SetExpression.of(sets.packing, words.length, i -> words[i].get(), 0);
    }

    /** The value may depend on the old one. */
    void set(SetExpression value) {
        SetExpression computed = value.cut(words.length, 0).let(sets.code);
        for (int i = 0; i < words.length; i++) {
            words[i].set(computed.word(i));
        }
    }
}
