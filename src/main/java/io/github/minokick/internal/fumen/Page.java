package io.github.minokick.internal.fumen;

import io.github.minokick.BadInputException;
import io.github.minokick.Piece;
import org.jspecify.annotations.Nullable;

/** All that one page shows. {@code flags} is a set of this class's bits. */
public record Page(Field field, @Nullable Piece piece, Comment comment, int flags) {
    public static final int RISE = 1;
    public static final int MIRROR = 2;
    public static final int COLORIZE = 4;
    public static final int LOCK = 16;

    /** What the first page inherits. */
    static final Page BLANK = new Page(Field.EMPTY, null, Comment.NONE, LOCK);

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Returns what the following page inherits, in a field of the given height. */
    public Page next(int rows) {
        if (!has(LOCK)) {
            return new Page(field, null, comment.carried(), LOCK);
        }
        if (piece != null && !Field.holds(piece, rows)) {
            throw new BadInputException("piece " + piece + " locks outside the field; keep its cells within "
                    + Field.WIDTH + " columns and " + rows + " rows, or do not lock it");
        }
        Field left = (piece == null ? field : field.paint(piece)).clearFullRows();
        left = has(RISE) ? left.rise(rows) : left;
        left = has(MIRROR) ? left.mirror() : left;
        return new Page(left, null, comment.afterLock(piece), LOCK);
    }
}
