package io.github.minokick.cli.exec;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Turn;
import java.util.ArrayList;
import java.util.List;

/** A turn on which a program ended, with the line that was sent for it. */
record Crash(Board board, Piece start, Turn turn, String line, Conversation.Death death) {
    List<String> lines() {
        List<String> lines = new ArrayList<>(
                List.of("For " + start + " " + turn.id() + ", the program " + death.how() + ".", "  send: " + line));
        death.errors().excerpt().forEach(error -> lines.add("  | " + error));
        return lines;
    }
}
