package io.github.minokick.format;

import static java.util.stream.Collectors.toList;

import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.format.FumenPage.Colour;
import io.github.minokick.format.Scene.Mark;
import io.github.minokick.format.Scene.Role;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/** A rectangle of a scene's cells, walls included, and what is drawn over it. What lies outside it is left out. */
final class SvgPanel {
    /** How far outside the board a piece is still drawn. */
    private static final int REACH = 4;

    private static final int LEAST_ROWS = 4;
    private static final int LARGEST_SHARED_VIEW = 10;
    private static final int MOST_EMPTY_ROWS_BELOW = 24;
    private static final String NO_FILL = "fill=\"none\" stroke=\"currentColor\" stroke-linejoin=\"round\" ";
    private static final String BLOCK_EDGE = "\" stroke=\"#1b1f24\" stroke-opacity=\".5\"";

    private final Scene scene;
    private final int size;
    private final int left;
    private final int right;
    private final int bottom;
    private final int top;
    private final StringBuilder markup = new StringBuilder();

    private SvgPanel(Scene scene, int size, int left, int right, int bottom, int top) {
        this.scene = scene;
        this.size = size;
        this.left = left;
        this.right = right;
        this.bottom = bottom;
        this.top = top;
        drawField();
    }

    /** Returns the board from wall to wall, and from the floor to just above all that is on it. */
    static SvgPanel whole(Scene scene, int size) {
        Board board = scene.board();
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        for (Mark mark : scene.marks()) {
            if (mark.role() != Role.REJECTED) {
                include(mark.piece(), xs, ys);
            }
        }
        scene.rows().forEach(ys::accept);
        for (int y = 0; y < board.stackHeight(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (board.isSolid(x, y)) {
                    ys.accept(y);
                }
            }
        }
        boolean farUp = ys.getCount() > 0 && ys.getMin() > MOST_EMPTY_ROWS_BELOW;
        int lowest = farUp ? Math.min(ys.getMin(), board.height()) - 2 : Math.min(ys.getMin(), -1);
        return new SvgPanel(
                scene,
                size,
                Math.max(Math.min(xs.getMin(), -1), -REACH),
                Math.min(Math.max(xs.getMax(), board.width()), board.width() + REACH),
                Math.max(lowest, -REACH),
                Math.min(Math.max(ys.getMax() + 1, LEAST_ROWS - 1), board.height() + REACH));
    }

    /** Returns the same view for all the pieces, so that the kicks can be seen, unless they lie far apart. */
    static SvgPanel around(Scene scene, List<Piece> all, Piece one, int size) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        all.forEach(piece -> include(piece, xs, ys));
        if (Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()) > LARGEST_SHARED_VIEW) {
            return around(scene, List.of(one), one, size);
        }
        return new SvgPanel(scene, size, xs.getMin() - 1, xs.getMax() + 1, ys.getMin() - 1, ys.getMax() + 1);
    }

    private static void include(Piece piece, IntSummaryStatistics xs, IntSummaryStatistics ys) {
        for (Cell cell : piece.cells()) {
            xs.accept(cell.x());
            ys.accept(cell.y());
        }
    }

    int width() {
        return (right - left + 1) * size;
    }

    int height() {
        return (top - bottom + 1) * size;
    }

    /** Returns the markup, with the top left corner at the given place. */
    String at(int x, int y) {
        return "\n<g transform=\"translate(" + x + " " + y + ")\">" + markup + "</g>";
    }

    private void drawField() {
        Board board = scene.board();
        int fromX = Math.max(left, 0);
        int toX = Math.min(right + 1, board.width());
        int fromY = Math.max(bottom, 0);
        int toY = Math.min(top + 1, board.height());
        path("M0 0h" + width() + "v" + height() + "H0z", "fill=\"currentColor\" fill-opacity=\".2\"");
        if (fromX < toX && fromY < toY) {
            StringBuilder grid = new StringBuilder();
            for (int x = fromX + 1; x < toX; x++) {
                grid.append(corner(x, toY) + "v" + (toY - fromY) * size);
            }
            for (int y = fromY + 1; y < toY; y++) {
                grid.append(corner(fromX, y) + "h" + (toX - fromX) * size);
            }
            path(rectangle(fromX, toY, toX - fromX, toY - fromY), SvgDocument.PAPER);
            path(grid, NO_FILL + "stroke-opacity=\".15\"");
            path(rectangle(fromX, toY, toX - fromX, toY - fromY), NO_FILL + "stroke-opacity=\".4\"");
        }
        Map<Colour, StringBuilder> blocks = new EnumMap<>(Colour.class);
        StringBuilder letters = new StringBuilder();
        for (int y = bottom; y <= top; y++) {
            for (int x = left; x <= right; x++) {
                Colour colour = scene.colour(x, y);
                if (colour != Colour.EMPTY) {
                    blocks.computeIfAbsent(colour, key -> new StringBuilder()).append(rectangle(x, y + 1, 1, 1));
                    letters.append(colour == Colour.GREY ? "" : centred(x, y, colour.name()));
                }
            }
        }
        blocks.forEach((colour, shape) -> path(shape, "fill=\"" + paint(colour) + BLOCK_EDGE));
        group(letters, "fill=\"#1b1f24\" font-size=\"" + size / 2 + "\"");
    }

    /** Numbers the columns below the panel and the rows to its left. */
    void numbers() {
        StringBuilder numbers = new StringBuilder();
        for (int x = 0; x < scene.board().width(); x++) {
            numbers.append(text((x - left) * size + size / 2, height() + 11, Integer.toString(x)));
        }
        for (int y = Math.max(bottom, 0); y <= Math.min(top, scene.board().height() - 1); y++) {
            numbers.append(centred(left - 1, y, Integer.toString(y)));
        }
        group(numbers, "fill=\"currentColor\" font-size=\"10\"");
    }

    void piece(Piece piece) {
        StringBuilder shape = new StringBuilder();
        StringBuilder letters = new StringBuilder();
        for (Cell cell : visible(piece)) {
            shape.append(rectangle(cell.x(), cell.y() + 1, 1, 1));
            letters.append(centred(cell.x(), cell.y(), piece.type().name()));
        }
        path(shape, "fill=\"" + paint(Colour.valueOf(piece.type().name())) + BLOCK_EDGE);
        path(outline(piece, 0), NO_FILL + "stroke-width=\"2\" stroke-linecap=\"square\"");
        group(letters, "fill=\"#1b1f24\" font-weight=\"bold\"");
    }

    /** The dashes are set in from the edge, so that they show where the start and the result share one. */
    void start(Piece piece) {
        path(outline(piece, 3), NO_FILL + "stroke-width=\"2\" stroke-dasharray=\"4 3\"");
    }

    void rejected(Piece piece) {
        StringBuilder shape = new StringBuilder();
        visible(piece).forEach(cell -> shape.append(rectangle(cell.x(), cell.y() + 1, 1, 1)));
        path(shape, "fill=\"" + paint(Colour.valueOf(piece.type().name())) + "\" fill-opacity=\".45\"");
        path(outline(piece, 0), NO_FILL + "stroke-width=\"1.5\" stroke-linecap=\"square\"");
    }

    void cross(Cell cell) {
        if (isVisible(cell)) {
            int arm = size - 4;
            path(rectangle(cell.x(), cell.y() + 1, 1, 1), "fill=\"#b3141c\"");
            path(
                    corner(cell.x(), cell.y() + 1) + "m2 2l" + arm + " " + arm + "m0 -" + arm + "l-" + arm + " " + arm,
                    "stroke=\"#fff\" stroke-width=\"1.8\"");
        }
    }

    /** Returns each side of a cell that no other cell of the piece shares, moved inward by the inset. */
    private String outline(Piece piece, int inset) {
        List<Cell> cells = piece.cells();
        StringBuilder sides = new StringBuilder();
        for (Cell cell : visible(piece)) {
            int x = cell.x();
            int y = cell.y();
            int west = cells.contains(new Cell(x - 1, y)) ? -1 : inset;
            int east = cells.contains(new Cell(x + 1, y)) ? -1 : inset;
            int north = cells.contains(new Cell(x, y + 1)) ? -1 : inset;
            int south = cells.contains(new Cell(x, y - 1)) ? -1 : inset;
            int x0 = (x - left) * size + Math.max(west, 0);
            int x1 = (x - left + 1) * size - Math.max(east, 0);
            int y0 = (top - y) * size + Math.max(north, 0);
            int y1 = (top - y + 1) * size - Math.max(south, 0);
            sides.append(north < 0 ? "" : "M" + x0 + " " + y0 + "H" + x1)
                    .append(south < 0 ? "" : "M" + x0 + " " + y1 + "H" + x1)
                    .append(west < 0 ? "" : "M" + x0 + " " + y0 + "V" + y1)
                    .append(east < 0 ? "" : "M" + x1 + " " + y0 + "V" + y1);
        }
        return sides.toString();
    }

    private List<Cell> visible(Piece piece) {
        return piece.cells().stream().filter(this::isVisible).collect(toList());
    }

    private boolean isVisible(Cell cell) {
        return cell.x() >= left && cell.x() <= right && cell.y() >= bottom && cell.y() <= top;
    }

    /** Moves to the bottom left corner of a cell. */
    private String corner(int x, int y) {
        return "M" + (x - left) * size + " " + (top + 1 - y) * size;
    }

    private String rectangle(int x, int yAbove, int columns, int rows) {
        return corner(x, yAbove) + "h" + columns * size + "v" + rows * size + "h-" + columns * size + "z";
    }

    private String centred(int x, int y, String text) {
        return text((x - left) * size + size / 2, (top - y) * size + size * 7 / 10, text);
    }

    private static String text(int x, int y, String text) {
        return "<text x=\"" + x + "\" y=\"" + y + "\">" + text + "</text>";
    }

    private void path(CharSequence shape, String attributes) {
        if (shape.length() > 0) {
            markup.append("<path d=\"").append(shape).append("\" " + attributes + "/>");
        }
    }

    private void group(CharSequence texts, String attributes) {
        if (texts.length() > 0) {
            markup.append("<g text-anchor=\"middle\" " + attributes + ">" + texts + "</g>");
        }
    }

    /** All are light enough for a dark letter, and dark enough to stand out on white. */
    private static String paint(Colour colour) {
        return switch (colour) {
            case I -> "#45c4e6";
            case O -> "#f0cb3c";
            case T -> "#c58af0";
            case L -> "#f59d40";
            case J -> "#7f9ff7";
            case S -> "#6ccb5f";
            case Z -> "#f57f7f";
            case GREY, EMPTY -> "#7d8590";
        };
    }
}
