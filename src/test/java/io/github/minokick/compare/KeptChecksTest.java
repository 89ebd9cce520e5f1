package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Nothing that a user's code answered outlives the call. */
class KeptChecksTest {
    private static final List<Board> BOARDS = List.of(
            Board.parse("XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX"),
            Board.parse("XXX......./XX...XXXXX/XXX.XXXXXX"));

    /** A game whose player chooses the system in a menu. */
    private static final class Game implements RotationSystem {
        private RotationSystem chosen;

        Game(RotationSystem chosen) {
            this.chosen = chosen;
        }

        @Override
        public Rotation rotate(Playfield field, Piece piece, Turn turn) {
            return chosen.rotate(field, piece, turn);
        }

        @Override
        public String name() {
            return "game with " + chosen.name();
        }
    }

    @Provide
    Arbitrary<List<RotationSystem>> choices() {
        return Arbitraries.<RotationSystem>of(
                        SRS, RotationSystems.noKicks(), RotationSystems.wallOffset(), RotationSystems.srsIfChain())
                .list()
                .ofMinSize(2)
                .ofMaxSize(4)
                .filter(choices -> !choices.get(0).equals(choices.get(1)));
    }

    @Property(tries = 8, seed = "1")
    void aKeptComparisonAnswersAsANewOne(@ForAll("choices") List<RotationSystem> choices, @ForAll Tetromino type) {
        answersAsANewOne(
                choices, game -> Comparison.of(SRS, game).withField(6, 8).withPieces(type)::report);
    }

    @Property(tries = 8, seed = "2")
    void keptLawsAnswerAsNewOnes(@ForAll("choices") List<RotationSystem> choices, @ForAll Tetromino type) {
        answersAsANewOne(choices, game -> Laws.of(game).withField(6, 8).withPieces(type)::report);
    }

    @Property(tries = 8, seed = "3")
    void reachOfKeptSystemsAnswersAsThatOfNewOnes(@ForAll("choices") List<RotationSystem> choices) {
        answersAsANewOne(choices, game -> () -> Reach.of(List.of(SRS, game), BOARDS));
    }

    /** A new game has answered nothing yet, so no store, wherever it is, can have anything of it. */
    private static void answersAsANewOne(List<RotationSystem> choices, Function<RotationSystem, Supplier<?>> check) {
        Game game = new Game(choices.get(0));
        Supplier<?> kept = check.apply(game);
        Object first = kept.get();
        String firstText = first.toString();
        for (RotationSystem choice : choices) {
            game.chosen = choice;

            assertThat(kept.get())
                    .hasToString(check.apply(new Game(choice)).get().toString());
            assertThat(first).as("an earlier result").hasToString(firstText);
        }
    }
}
