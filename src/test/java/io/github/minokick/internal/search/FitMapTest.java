package io.github.minokick.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Orientation;
import io.github.minokick.Piece;
import io.github.minokick.Tetromino;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.IntRange;

class FitMapTest {
    @Provide
    Arbitrary<List<Long>> stacks() {
        Arbitrary<Long> bits = Arbitraries.longs().withDistribution(RandomDistribution.uniform());
        return Combinators.combine(bits, bits).as((a, b) -> a & b).list().ofMaxSize(8);
    }

    @Property(tries = 40)
    void holdsWhatFitsAndHowFarItSlidesOnEveryWidth(
            @ForAll("stacks") List<Long> stack, @ForAll @IntRange(max = 5) int sky, @ForAll Tetromino type) {
        for (int width = 4; width <= 64; width++) {
            long cells = -1L >>> -width;
            long[] rows = stack.stream().mapToLong(row -> row & cells).toArray();
            Board board = Board.ofRows(width, Math.max(4, rows.length + sky), rows);
            assertThat(mapped(FitMap.of(board, type))).as("%s", board).isEqualTo(asked(board, type));
        }
    }

    private static List<List<Piece>> mapped(FitMap fits) {
        List<List<Piece>> found = new ArrayList<>();
        for (int position = 0; position < Long.SIZE * fits.words(); position++) {
            if ((fits.word(position / Long.SIZE) >>> position & 1) != 0) {
                Piece piece = fits.piece(position);
                assertThat(fits.positionOf(piece)).isEqualTo(position);
                found.add(
                        List.of(piece, piece.move(-fits.room(position, -1), 0), piece.move(fits.room(position, 1), 0)));
            }
        }
        return found;
    }

    private static List<List<Piece>> asked(Board board, Tetromino type) {
        List<List<Piece>> found = new ArrayList<>();
        for (int y = 0; y < board.height(); y++) {
            for (Orientation orientation : Orientation.values()) {
                for (int x = 0; x < board.width(); x++) {
                    Piece piece = Piece.ofBounds(type, orientation, x, y);
                    if (board.fits(piece)) {
                        found.add(List.of(piece, board.slideLeft(piece), board.slideRight(piece)));
                    }
                }
            }
        }
        return found;
    }
}
