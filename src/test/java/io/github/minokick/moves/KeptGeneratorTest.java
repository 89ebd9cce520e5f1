package io.github.minokick.moves;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinDeclaration;
import io.github.minokick.spin.SpinRule;
import io.github.minokick.spin.SpinRules;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.testing.Vectors;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Whatever was asked before and whatever settings changed, a kept generator or perft answers as a new one. */
class KeptGeneratorTest {
    private static final RotationSystem SRS = RotationSystems.srs();

    /** Enough searches for a table's kernel to be compiled, with its spin verdicts. */
    private static final int MANY = 450;

    private static final List<Board> BOARDS = Vectors.rows("placements.tsv").stream()
            .limit(MANY)
            .map(row -> Board.parse(row[0]))
            .toList();

    /** What the player has chosen, and how many searches pass before the next change. */
    record Settings(RotationSystem system, SpinRule rule, int searches) {}

    /** The ways in which a game's system follows its settings. */
    enum Style {
        TABLE,
        LAMBDA,
        BY_STACK_HEIGHT,
        FORWARDING
    }

    private Settings now;

    @Provide
    Arbitrary<List<Settings>> histories() {
        Arbitrary<RotationSystem> systems =
                Arbitraries.of("no-kicks", "srs", "asc", "wall-offset", "dtet").map(RotationSystems::named);
        return Combinators.combine(systems, Arbitraries.of(SpinRules.all()), Arbitraries.of(1, MANY))
                .as(Settings::new)
                .list()
                .ofMinSize(2)
                .ofMaxSize(3);
    }

    @Property(tries = 16)
    void answersAsANewOne(@ForAll Style style, @ForAll("histories") List<Settings> history) {
        now = history.get(0);
        MoveGenerator kept = generator(style);
        Perft keptPerft = Perft.of(kept);
        for (Settings settings : history) {
            now = settings;
            for (Board board : BOARDS.subList(0, settings.searches())) {
                Piece start = SRS.spawn(Tetromino.T, board);
                assertThat(kept.placements(board, start))
                        .isEqualTo(generator(style).placements(board, start));
            }
            Board board = BOARDS.get(7);
            List<Piece> queue = List.of(SRS.spawn(Tetromino.T, board), SRS.spawn(Tetromino.T, board));
            assertThat(kept.paths(board, queue.get(0)))
                    .isEqualTo(generator(style).paths(board, queue.get(0)));
            assertThat(keptPerft.count(board, queue))
                    .isEqualTo(Perft.of(generator(style)).count(board, queue));
        }
    }

    private MoveGenerator generator(Style style) {
        return MoveGenerator.of(system(style)).withSpinRule(new SpinRule() {
            @Override
            public Spin judge(Playfield field, Rotation rotation) {
                return now.rule().judge(field, rotation);
            }

            @Override
            public SpinDeclaration declaration() {
                return now.rule().declaration();
            }
        });
    }

    private RotationSystem system(Style style) {
        return switch (style) {
            case TABLE -> SRS;
            case LAMBDA -> (field, piece, turn) -> now.system().rotate(field, piece, turn);
            case BY_STACK_HEIGHT ->
                (field, piece, turn) -> (field instanceof Board board && board.stackHeight() > 9 ? SRS : now.system())
                        .rotate(field, piece, turn);
            case FORWARDING ->
                new RotationSystem() {
                    @Override
                    public Rotation rotate(Playfield field, Piece piece, Turn turn) {
                        return now.system().rotate(field, piece, turn);
                    }

                    @Override
                    public Declaration declaration() {
                        return now.system().declaration();
                    }
                };
        };
    }
}
