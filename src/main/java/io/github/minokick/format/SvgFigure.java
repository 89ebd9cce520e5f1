package io.github.minokick.format;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Piece;
import io.github.minokick.format.Scene.Mark;
import io.github.minokick.format.Scene.Role;
import io.github.minokick.internal.text.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays out one scene from the top down: title, board, key, and a panel for each rejected position. Those overlap too
 * much to be read on one board.
 */
final class SvgFigure {
    private static final int CELL = 20;
    private static final int SMALL_CELL = 10;
    private static final int LINE = 16;
    private static final int GAP = 6;
    private static final int LEAST_WIDTH = 180;
    private static final int TITLE_LINES = 4;
    private static final int LONGEST_TITLE = 400;

    /** A monospaced character is about 7.2 units wide, and an East Asian one takes two places. */
    private static final int CHARACTER = 8;

    private static final int FIRST_WIDE_CHARACTER = 0x1100;

    private final Scene scene;
    private final String title;
    private final StringBuilder markup = new StringBuilder();
    private int width;
    private int height;

    SvgFigure(Scene scene) {
        this.scene = scene;
        String whole = scene.title();
        this.title = String.join(" ", Text.words(whole.substring(0, Math.min(whole.length(), LONGEST_TITLE))));
        SvgPanel board = SvgPanel.whole(scene, CELL);
        width = Math.max(board.width() + 2 * CHARACTER + GAP, LEAST_WIDTH);
        for (String line : wrap(Text.printable(title), width / CHARACTER)) {
            line(line);
        }
        height += title.isEmpty() ? 0 : GAP;
        drawBoard(board);
        if (!scene.marks(Role.START).isEmpty()) {
            line("dashed: start");
        }
        drawRejected(scene.marks(Role.REJECTED));
    }

    String markup() {
        return markup.toString();
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Returns what a screen reader says. */
    String name() {
        List<String> parts = new ArrayList<>();
        parts.add(title.isEmpty() ? "board" : title);
        scene.marks(Role.START).forEach(mark -> parts.add("start " + mark.piece()));
        scene.marks(Role.PIECE).forEach(mark -> parts.add("piece " + mark.piece()));
        return String.join(", ", parts);
    }

    private void drawBoard(SvgPanel board) {
        board.numbers();
        scene.marks(Role.PIECE).forEach(mark -> board.piece(mark.piece()));
        scene.marks(Role.START).forEach(mark -> board.start(mark.piece()));
        markup.append(board.at(2 * CHARACTER + GAP, height));
        height += board.height() + LINE;
    }

    private void drawRejected(List<Mark> rejected) {
        if (rejected.isEmpty()) {
            return;
        }
        line("rejected, " + (char) 0xD7 + " stops it:");
        List<Piece> tried = rejected.stream().map(Mark::piece).collect(toList());
        int x = 0;
        int top = height;
        for (Mark mark : rejected) {
            SvgPanel panel = SvgPanel.around(scene, tried, mark.piece(), SMALL_CELL);
            panel.rejected(mark.piece());
            if (mark.stoppedBy() != null) {
                panel.cross(mark.stoppedBy());
            }
            String label = "test " + mark.test();
            int needed = Math.max(panel.width(), label.length() * CHARACTER);
            if (x > 0 && x + needed > width) {
                x = 0;
                top = height;
            }
            text(x, top, label);
            markup.append(panel.at(x, top + LINE));
            width = Math.max(width, x + needed);
            height = Math.max(height, top + LINE + panel.height() + GAP);
            x += needed + GAP;
        }
    }

    private void line(String text) {
        text(0, height, text);
        height += LINE;
    }

    private void text(int x, int top, String text) {
        markup.append("<text x=\"" + x + "\" y=\"" + (top + 12) + "\" fill=\"currentColor\">")
                .append(SvgDocument.escape(text))
                .append("</text>");
    }

    private static List<String> wrap(String text, int places) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length() && lines.size() < TITLE_LINES) {
            int end = start;
            for (int used = 0; end < text.length() && used < places - 1; end = text.offsetByCodePoints(end, 1)) {
                used += text.codePointAt(end) < FIRST_WIDE_CHARACTER ? 1 : 2;
            }
            int space = text.lastIndexOf(' ', end);
            end = end < text.length() && space > start ? space + 1 : end;
            boolean cut = end < text.length() && lines.size() == TITLE_LINES - 1;
            lines.add(text.substring(start, end).strip() + (cut ? String.valueOf((char) 0x2026) : ""));
            start = end;
        }
        return lines;
    }
}
