package io.github.minokick.internal.text;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A board drawn in ASCII, one character a cell, with marks laid over it. Marks outside the board are left out. */
public final class TextPicture {
    private static final String GAP = "   ";

    private final Board board;
    private final Map<Cell, Character> marks = new HashMap<>();
    private final Set<Cell> stops = new HashSet<>();
    private int top;

    public TextPicture(Board board) {
        this.board = board;
        this.top = Math.max(board.stackHeight() - 1, 0);
    }

    /** Draws a piece in its own letter. */
    public TextPicture piece(Piece piece) {
        for (Cell cell : piece.cells()) {
            mark(cell, piece.type().name().charAt(0));
        }
        return this;
    }

    public TextPicture mark(Cell cell, char mark) {
        marks.put(cell, mark);
        return showUpTo(cell.y());
    }

    /** Puts a * on the cell that stopped a piece. If that lies beyond a wall or the floor, the * goes on there. */
    public TextPicture stop(Cell cell) {
        stops.add(new Cell(Math.max(-1, Math.min(cell.x(), board.width())), Math.max(-1, cell.y())));
        return showUpTo(cell.y());
    }

    /** Shows at least the rows up to y, so that pictures side by side can be equally tall. */
    public TextPicture showUpTo(int y) {
        top = Math.max(top, Math.min(y, board.height() - 1));
        return this;
    }

    /** Returns the rows from the top down, each between walls, and then the floor. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int y = top; y >= -1; y--) {
            StringBuilder line = new StringBuilder();
            for (int x = -1; x <= board.width(); x++) {
                line.append(characterAt(new Cell(x, y)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private char characterAt(Cell cell) {
        if (stops.contains(cell)) {
            return '*';
        }
        boolean wall = cell.x() < 0 || cell.x() == board.width();
        if (cell.y() < 0) {
            return wall ? '+' : '-';
        }
        return wall ? '|' : marks.getOrDefault(cell, board.isSolid(cell.x(), cell.y()) ? 'X' : '.');
    }

    /** Sets blocks of lines beside each other, aligned at the top. */
    public static List<String> sideBySide(List<List<String>> blocks) {
        int height = blocks.stream().mapToInt(List::size).max().orElse(0);
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            StringBuilder line = new StringBuilder();
            int column = 0;
            for (List<String> block : blocks) {
                if (row < block.size() && !block.get(row).isEmpty()) {
                    line.append(" ".repeat(column - line.length())).append(block.get(row));
                }
                column += block.stream().mapToInt(String::length).max().orElse(0) + GAP.length();
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    @Override
    public String toString() {
        return String.join("\n", lines());
    }
}
