package io.github.minokick.cli.io;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.format.FumenPage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of the boards in a BOARD argument.
 *
 * @param page the fumen page that it is from, if any
 * @param number its place among all {@code count} pages of the argument, from 1
 */
public record Diagram(Board board, @Nullable FumenPage page, int number, int count) {
    public Optional<Piece> piece() {
        return Optional.ofNullable(page).flatMap(FumenPage::piece);
    }
}
