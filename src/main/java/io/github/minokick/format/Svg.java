package io.github.minokick.format;

import static java.util.Objects.requireNonNull;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.format.Scene.Mark;
import io.github.minokick.format.Scene.Role;
import io.github.minokick.internal.model.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable picture of a board, its pieces and the positions that a turn tried. {@link #toString} gives the markup.
 *
 * <pre>{@code
 * String markup = Svg.of(board).withTitle("srs, cw").withStart(start).withPiece(rotation.piece()).toString();
 * }</pre>
 *
 * <p>The markup is ASCII and self-contained: it can be saved as a file, or set any number of times in one HTML page.
 * It brings its own background, light or dark as the reader prefers, and no meaning rests on colour alone. Which
 * elements it is made of is no part of the contract. Pictures built by the same calls are equal.
 */
public final class Svg {
    private final Scene scene;

    private Svg(Scene scene) {
        this.scene = scene;
    }

    /** Returns a picture of the field as it is now. It shows the rows around its stack and pieces. */
    public static Svg of(Playfield field) {
        return new Svg(new Scene(Board.copyOf(field), null, "", List.of(), List.of()));
    }

    /** Returns a picture of a fumen page: its colours, its piece, any garbage row, and its comment as the title. */
    public static Svg of(FumenPage page) {
        Svg svg = new Svg(new Scene(page.board(), page, page.comment(), List.of(), List.of()));
        return page.piece().map(svg::withPiece).orElse(svg);
    }

    /** Returns the markup of one image that holds all the pictures, in rows of four. */
    public static String sheet(List<Svg> pictures) {
        List<SvgFigure> figures = new ArrayList<>();
        for (Svg picture : pictures) {
            figures.add(new SvgFigure(picture.scene));
        }
        return SvgDocument.of(figures);
    }

    /** Returns this picture with a caption, which is also its accessible name. Any text is safe; a long one is cut. */
    public Svg withTitle(String title) {
        return new Svg(
                new Scene(scene.board(), scene.page(), requireNonNull(title, "title"), scene.marks(), scene.rows()));
    }

    /** Returns this picture with one more piece, filled and lettered: the result of a turn, or just a piece. */
    public Svg withPiece(Piece piece) {
        return with(new Mark(Role.PIECE, piece, 0, null));
    }

    /** Returns this picture with a dashed outline where a piece started. */
    public Svg withStart(Piece piece) {
        return with(new Mark(Role.START, piece, 0, null));
    }

    /** Returns this picture with a position that did not fit, in a small panel headed by its test, counted from 0. */
    public Svg withRejected(int test, Piece piece) {
        return with(new Mark(Role.REJECTED, piece, test, null));
    }

    /** Like {@link #withRejected(int, Piece)}, with a cross on the cell that stopped it, which may be in a wall. */
    public Svg withRejected(int test, Piece piece, Cell stoppedBy) {
        return with(new Mark(Role.REJECTED, piece, test, requireNonNull(stoppedBy, "stoppedBy")));
    }

    /**
     * Returns this picture showing at least the given rows, so that pictures side by side can line up.
     *
     * @throws BadInputException if a row is further than 10,000 from the floor
     */
    public Svg withRows(int lowestY, int highestY) {
        Limits.check("the lowest row", lowestY, -Limits.MAX_COORDINATE, Limits.MAX_COORDINATE);
        Limits.check("the highest row", highestY, -Limits.MAX_COORDINATE, Limits.MAX_COORDINATE);
        return new Svg(
                new Scene(scene.board(), scene.page(), scene.title(), scene.marks(), List.of(lowestY, highestY)));
    }

    private Svg with(Mark mark) {
        List<Mark> marks = new ArrayList<>(scene.marks());
        marks.add(mark);
        return new Svg(new Scene(scene.board(), scene.page(), scene.title(), List.copyOf(marks), scene.rows()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Svg svg && scene.equals(svg.scene);
    }

    @Override
    public int hashCode() {
        return scene.hashCode();
    }

    /** Returns one {@code svg} element. */
    @Override
    public String toString() {
        return sheet(List.of(this));
    }
}
