package io.github.minokick.internal.report;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.internal.proof.Call;
import io.github.minokick.internal.text.TextPicture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Draws pictures as text: the first one's start and each result, side by side, and below them the captions. */
final class BoardsAsText {
    /** A run of more empty rows than this is left out, but for the row at each end. */
    private static final int MAX_EMPTY_ROWS = 3;

    private static final int LONGEST_LABEL = 24;

    private final List<String> labels = new ArrayList<>();
    private final List<Board> boards = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();

    private BoardsAsText() {}

    static String of(Block.Boards block) {
        BoardsAsText drawing = new BoardsAsText();
        Picture first = block.pictures().get(0);
        if (first.start() != null) {
            drawing.add("start", first.board(), first.start());
        }
        for (Picture picture : block.pictures()) {
            String label = Call.clip(picture.label(), LONGEST_LABEL) + (picture.stays() ? " (stays)" : "");
            drawing.add(label, picture.board(), picture.piece());
        }
        List<String> lines = new ArrayList<>(drawing.lines(block.maxRows()));
        block.pictures().stream()
                .map(Picture::caption)
                .filter(text -> !text.isEmpty())
                .forEach(lines::add);
        return String.join("\n", lines);
    }

    private void add(String label, Board board, Piece piece) {
        labels.add(label);
        boards.add(board);
        pieces.add(piece);
    }

    /** Returns the lines of the drawing, with at most so many rows: those nearest to the first piece. */
    private List<String> lines(int maxRows) {
        List<Integer> rows = rows(maxRows);
        int top = rows.get(0);
        List<String> numbers = new ArrayList<>(List.of("y"));
        rows.forEach(y -> numbers.add(String.valueOf(y)));
        List<List<String>> panels = new ArrayList<>(List.of(numbers));
        for (int i = 0; i < labels.size(); i++) {
            Board board = boards.get(i);
            TextPicture picture = new TextPicture(board).piece(pieces.get(i)).showUpTo(top);
            pieces.get(i).cells().stream()
                    .filter(cell -> board.isSolid(cell.x(), cell.y()))
                    .forEach(cell -> picture.mark(cell, '!'));
            List<String> drawn = picture.lines();
            int floor = drawn.size() - 1;
            List<String> panel = new ArrayList<>(List.of(labels.get(i)));
            rows.forEach(y -> panel.add(drawn.get(floor - 1 - y)));
            if (rows.contains(0)) {
                panel.add(drawn.get(floor));
            }
            panels.add(panel);
        }
        return TextPicture.sideBySide(panels);
    }

    /** Returns the rows to draw, from the top down. */
    private List<Integer> rows(int maxRows) {
        Board board = boards.get(0);
        List<Integer> rows = new ArrayList<>();
        int below = -1;
        for (int y = 0; y < board.height(); y++) {
            if (isUsed(board, y)) {
                boolean skips = y - below - 1 > MAX_EMPTY_ROWS;
                if (skips && below >= 0) {
                    rows.add(below + 1);
                }
                IntStream.rangeClosed(skips ? y - 1 : below + 1, y).forEach(rows::add);
                below = y;
            }
        }
        return rows.stream()
                .sorted(Comparator.comparingInt(y -> Math.abs(y - pieces.get(0).y())))
                .limit(maxRows)
                .sorted(Comparator.reverseOrder())
                .collect(toList());
    }

    private boolean isUsed(Board board, int y) {
        return pieces.stream().anyMatch(piece -> piece.minY() <= y && y <= piece.maxY())
                || IntStream.range(0, board.width()).anyMatch(x -> board.isSolid(x, y));
    }
}
