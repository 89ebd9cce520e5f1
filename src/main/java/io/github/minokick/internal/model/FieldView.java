package io.github.minokick.internal.model;

import io.github.minokick.Playfield;

/** A playfield that has the size and, unless it says otherwise, the cells of another. */
public interface FieldView extends Playfield {
    Playfield field();

    @Override
    default int width() {
        return field().width();
    }

    @Override
    default int height() {
        return field().height();
    }

    @Override
    default boolean isSolid(int x, int y) {
        return field().isSolid(x, y);
    }
}
