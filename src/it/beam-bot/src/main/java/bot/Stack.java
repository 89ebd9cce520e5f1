package bot;

import io.github.minokick.Board;
import io.github.minokick.Piece;

/** A board as the search sees it. Implement this to try another evaluation. */
public interface Stack {
    Board board();

    /** Returns the stack with a piece locked, and its full rows still there. */
    Stack place(Piece piece);

    Stack clearFullRows();

    /** Returns how bad the stack is to play on. */
    int cost();

    long hash();
}
