package io.github.minokick.systems;

import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import java.util.Set;

/** A system that changes another's turns, and leaves it to say which turns there are and where pieces spawn. */
interface Wrapper extends RotationSystem {
    RotationSystem inner();

    @Override
    default Set<Turn> turns() {
        return inner().turns();
    }

    @Override
    default Piece spawn(Tetromino type, Playfield field) {
        return inner().spawn(type, field);
    }
}
