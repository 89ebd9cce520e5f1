package io.github.minokick.internal.report;

import io.github.minokick.Board;
import io.github.minokick.Rotation;
import io.github.minokick.Turn;
import io.github.minokick.systems.YAxis;
import java.util.List;

/** A system whose author has no use for a line of Java, and is told another way to see a counterexample again. */
public interface OutsideJava {
    /** Returns how to ask the system for a turn, and how it would give the expected answer. */
    List<Block> reproduction(Board board, Turn turn, Rotation expected);

    /** Returns which way the rows that it is sent are counted. */
    YAxis axis();
}
