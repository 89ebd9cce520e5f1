package game;

import io.github.minokick.Grid;
import io.github.minokick.Turn;
import java.util.List;

/** The falling piece and its rotation system: all that differs between tetrominoes and pentominoes. */
interface Mode {
    /** Returns how many kinds of piece there are. They are numbered from 0. */
    int kinds();

    /** Returns the squares of a kind as it spawns, moved to column 0 and row 0. */
    List<Grid.Square> preview(int kind);

    void spawn(int kind);

    /** Turns the piece if there is room, and returns the kick that it took or that it was blocked. */
    String turn(Turn turn);

    /** Moves the piece if there is room, and tells whether there was. */
    boolean move(int columns, int rows);

    boolean fits();

    List<Grid.Square> falling();

    List<Grid.Square> ghost();

    /** Returns the name of the spin that the piece would lock with, or nothing. */
    String spin();

    /** The falling piece stays where it is, because a piece covers the same squares under every system. */
    void switchSystem(int step);

    String systemName();
}
