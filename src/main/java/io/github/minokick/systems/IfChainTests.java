package io.github.minokick.systems;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem.Declaration;
import java.util.ArrayList;
import java.util.List;

/** A field in which nothing fits, so that {@link IfChainSrs} runs through every test that it has. */
record IfChainTests(int width, int height, List<Piece> tried) implements Playfield {
    static final Declaration DECLARATION = Declaration.of((piece, turn) -> {
        IfChainTests field = new IfChainTests(10, 20, new ArrayList<>());
        new IfChainSrs().rotate(field, piece, turn);
        return field.tried;
    });

    @Override
    public boolean isSolid(int x, int y) {
        return true;
    }

    @Override
    public boolean fits(Piece piece) {
        tried.add(piece);
        return false;
    }
}
