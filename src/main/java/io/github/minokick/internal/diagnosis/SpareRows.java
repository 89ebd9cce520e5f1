package io.github.minokick.internal.diagnosis;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.proof.TestField;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.Transition;
import java.util.Optional;

/**
 * Rows above a game's own that it lets a piece into, and takes to be empty.
 *
 * @param count 0 if it has none, or no limit
 */
record SpareRows(int count, TestField field) {
    /** A kick from inside the field reaches only the lowest of them, so a piece is started higher and higher. */
    static SpareRows measure(RotationSystem candidate, TestField field, Evidence evidence) {
        Optional<Seen> rising = evidence.all()
                .filter(seen -> seen.moved() && seen.end().maxY() >= field.rows())
                .findFirst();
        if (rising.isEmpty()) {
            return new SpareRows(0, field);
        }
        Transition row = rising.get().row();
        int count = rowsUsed(candidate, field, row, field.empty());
        if (count <= 0 || field.rows() + count > Limits.MAX_HEIGHT) {
            return new SpareRows(0, field);
        }
        // Rows of the game's own would be these very rows of a higher field, and would stop a piece when filled.
        TestField higher = new TestField(field.width(), field.rows() + count, false);
        Board filled = Board.copyOf(Playfield.yUp(field.width(), higher.rows(), (x, y) -> y >= field.rows()));
        return new SpareRows(rowsUsed(candidate, field, row, filled) == count ? count : 0, field);
    }

    private static int rowsUsed(RotationSystem candidate, TestField field, Transition row, Board board) {
        Piece open = field.openStart(row);
        int used = 0;
        for (int top = field.rows() - 1;
                top <= Math.min(field.rows() + used, Limits.MAX_HEIGHT) + TestField.ROWS_OF_SKY;
                top++) {
            Seen seen = Seen.of(Call.of(candidate, board, open.move(0, top - open.maxY()), row.turn()));
            if (!seen.isAnswer()) {
                break;
            }
            used = seen.moved() ? Math.max(used, seen.end().maxY() + 1 - field.rows()) : used;
        }
        return used;
    }

    /** Returns a collision test with its top above these rows. */
    Collision addTo(Collision collision) {
        return count == 0
                ? collision
                : collision.withRoom(
                        Side.TOP, field.rows() + count - field.empty().height());
    }

    /** Tells whether a test has its top above these rows, and not where the comparison has it. */
    boolean explains(Collision collision) {
        return count > 0 && collision.room(Side.TOP) != 0 && addTo(collision).equals(collision);
    }

    /** Rows of the field whose filled cells a test ignores are spare too. */
    Fault fault(Collision collision) {
        int all = count + (collision.blindFrom() == 0 ? 0 : Math.max(0, field.rows() - collision.blindFrom()));
        return Cause.OPEN_TOP.fault("the code lets a piece rise " + Text.count(all, "row")
                + " above the field. If it should, compare with withSpareRows(" + all + ")");
    }
}
