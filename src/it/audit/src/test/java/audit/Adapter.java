package audit;

import io.github.minokick.RotationSystem;
import io.github.minokick.compare.GameAdapter;

/** All the glue between the game and the library. */
final class Adapter {
    private Adapter() {}

    static RotationSystem of(Rotator rotator) {
        return GameAdapter.yDown(10, 40, turn -> {
            Block start = new Block(turn.type().name().charAt(0), turn.state(), turn.boxColumn(), turn.boxRow());
            Block end = rotator.rotate(start, turn.direction(), turn::isSolid);
            return turn.endInBox(end.state(), end.column(), end.row());
        });
    }
}
