package io.github.minokick.spin;

import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static io.github.minokick.Turn.HALF;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Playfield;
import io.github.minokick.Rotation;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.internal.model.SnugSpinRule;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.testing.Boards;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import io.github.minokick.testing.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpinRulesTest {
    private static final List<String> IDS = List.of("t-spin", "all-spin", "all-mini", "all-mini-plus");

    @Test
    void agreesWithEveryVectorUnderBothReadings() {
        List<String[]> rows = Vectors.rows("spins.tsv");
        assertThat(rows).hasSizeGreaterThan(700);
        for (String[] row : rows) {
            Board board = Board.parse(row[1]);
            Rotation rotation = RotationSystems.named(row[0]).rotate(board, Piece.parse(row[2]), Turn.parse(row[3]));
            Spin expected = Spin.valueOf(row[5].toUpperCase(Locale.ROOT));
            assertThat(List.of(
                            SpinRules.named(row[4]).judge(board, rotation),
                            SpinRules.named(row[4]).judge(Boards.plain(board), rotation),
                            SpinRules.named(row[4] + "-narrow").judge(board, rotation)))
                    .as(() -> String.join(" ", row))
                    .containsOnly(expected);
        }
    }

    @Test
    void theReadingsPartOnAnUpwardLastKick() {
        Board board = Board.parse("""
            .......X.X
            ..........
            .......X..
            ..........
            ........X.
            """);
        Rotation rotation = RotationSystems.srs().rotate(board, Piece.parse("T:west:9:1"), COUNTERCLOCKWISE);
        assertThat(rotation.kick()).hasValue(new Offset(-1, 2));
        for (String id : IDS) {
            assertThat(SpinRules.named(id).judge(board, rotation)).isEqualTo(Spin.FULL);
            assertThat(SpinRules.named(id + "-narrow").judge(board, rotation)).isEqualTo(Spin.MINI);
        }
    }

    @Provide
    Arbitrary<TurnCase> cases() {
        return Arbitraries.oneOf(TurnCases.allTurns(), TurnCases.quarterTurnsOf("T"));
    }

    @Property(seed = "20", tries = 2000)
    @StatisticsReport(onFailureOnly = true)
    void everyRuleAgreesWithThePlainModel(@ForAll("cases") TurnCase turn) {
        for (String system : List.of("srs", "srs-if-chain", "srs-x", "arika-srs", "tetra-x", "asc", "ars-ti")) {
            Rotation rotation = turn.under(RotationSystems.named(system));
            boolean lastSrsKick = system.contains("srs")
                    && turn.turn() != HALF
                    && rotation.test().orElse(0) == 4;
            check(turn, rotation, lastSrsKick);
        }
        Statistics.collect(SpinRules.tSpin().judge(turn.board(), turn.under(RotationSystems.srs())));
        Statistics.coverage(coverage -> {
            coverage.check(Spin.MINI).count(count -> count > 20);
            coverage.check(Spin.FULL).count(count -> count > 20);
        });
    }

    /** Random play seldom wins by the last kick, so here every surrounding of its end is tried. */
    @Test
    void bothReadingsAgreeWithThePlainModelAfterEveryLastKick() {
        int parted = 0;
        for (Transition transition : Transition.all(RotationSystems.srs().turns())) {
            if (transition.type() != Tetromino.T) {
                continue;
            }
            Offset kick = RotationSystems.srs().kicks(transition).get(4);
            Piece end = Piece.of(Tetromino.T, transition.to(), 4, 4);
            Piece start = Piece.of(Tetromino.T, transition.from(), 4, 4).move(kick.negate());
            Rotation rotation = Rotation.of(start, end).withKick(4, kick).withSpinUpgrade();
            for (int around = 0; around < 512; around++) {
                int bits = around;
                Playfield plain = Playfield.yUp(
                        9,
                        9,
                        (x, y) -> Math.abs(x - 4) <= 1
                                && Math.abs(y - 4) <= 1
                                && (bits >> (3 * (y - 3) + x - 3) & 1) != 0);
                if (plain.fits(end)) {
                    check(new TurnCase(Board.copyOf(plain), plain, start, transition.turn()), rotation, true);
                    Spin narrow = SpinRules.named("t-spin-narrow").judge(plain, rotation);
                    parted += narrow == SpinRules.tSpin().judge(plain, rotation) ? 0 : 1;
                }
            }
        }
        assertThat(parted).isPositive();
    }

    private static void check(TurnCase turn, Rotation rotation, boolean lastSrsKick) {
        boolean fromFlat = turn.piece().orientation() == NORTH || turn.piece().orientation() == SOUTH;
        List<Spin> expected = new ArrayList<>(model(turn.plain(), rotation, lastSrsKick));
        expected.addAll(model(turn.plain(), rotation, lastSrsKick && fromFlat));
        assertThat(SpinRules.all().stream()
                        .map(rule -> rule.judge(turn.board(), rotation))
                        .toList())
                .as("%s, %s", turn, rotation)
                .isEqualTo(expected);
    }

    /** Returns the verdicts of the four rules, in the order of {@link #IDS}. */
    private static List<Spin> model(Playfield field, Rotation rotation, boolean upgraded) {
        Piece piece = rotation.piece();
        if (!rotation.turned() || field.fits(piece.move(0, -1))) {
            return Collections.nCopies(4, Spin.NONE);
        }
        boolean immobile =
                Stream.of(piece.move(-1, 0), piece.move(1, 0), piece.move(0, 1)).noneMatch(field::fits);
        Spin miniIfImmobile = immobile ? Spin.MINI : Spin.NONE;
        if (piece.type() != Tetromino.T) {
            return List.of(Spin.NONE, immobile ? Spin.FULL : Spin.NONE, miniIfImmobile, miniIfImmobile);
        }
        // Clockwise from the top left, so that corners n and n + 1 are in front of the n-th orientation.
        List<Boolean> corners = List.of(
                field.isSolid(piece.x() - 1, piece.y() + 1),
                field.isSolid(piece.x() + 1, piece.y() + 1),
                field.isSolid(piece.x() + 1, piece.y() - 1),
                field.isSolid(piece.x() - 1, piece.y() - 1));
        if (Collections.frequency(corners, true) < 3) {
            return List.of(Spin.NONE, Spin.NONE, Spin.NONE, miniIfImmobile);
        }
        int facing = piece.orientation().ordinal();
        boolean bothInFront = corners.get(facing) && corners.get((facing + 1) % 4);
        return Collections.nCopies(4, bothInFront || upgraded ? Spin.FULL : Spin.MINI);
    }

    @Test
    void theNarrowReadingPassesOverAMarkedKickThatIsLevel() {
        Board board = Board.parse(".XXXXXXXXX");
        Rotation level = Rotation.of(Piece.parse("T:north:1:1"), Piece.parse("T:east:0:1"))
                .withKick(1, new Offset(-1, 0))
                .withSpinUpgrade();
        assertThat(SpinRules.tSpin().judge(board, level)).isEqualTo(Spin.FULL);
        assertThat(SpinRules.named("t-spin-narrow").judge(board, level)).isEqualTo(Spin.MINI);
    }

    @Test
    void aBlockedTurnIsNoSpinEvenInASlot() {
        Board board = Board.parse("XXXX....../XXX...XXXX/XXXX.XXXXX");
        Piece inSlot = Piece.parse("T:south:4:1");
        assertThat(SpinRules.tSpin().judge(board, Rotation.of(Piece.parse("T:east:4:1"), inSlot)))
                .isEqualTo(Spin.FULL);
        assertThat(SpinRules.all().stream().map(rule -> rule.judge(board, Rotation.blocked(inSlot))))
                .containsOnly(Spin.NONE);
    }

    @Test
    void rulesAreFoundByIdOrByMethod() {
        List<SpinRule> rules =
                List.of(SpinRules.tSpin(), SpinRules.allSpin(), SpinRules.allMini(), SpinRules.allMiniPlus());
        assertThat(rules.stream().map(SpinRule::name)).isEqualTo(IDS);
        assertThat(SpinRules.all()).hasSize(8).startsWith(rules.toArray(SpinRule[]::new));
        for (SpinRule rule : SpinRules.all()) {
            assertThat(SpinRules.named(rule.name().toUpperCase(Locale.ROOT)))
                    .isEqualTo(rule)
                    .hasToString(rule.name());
        }
        assertThat(refusalOf(() -> SpinRules.named("tspin")))
                .startsWith("unknown spin rule 'tspin'; use one of: t-spin, all-spin,");
    }

    @ParameterizedTest
    @CsvSource({"t-spin, ''", "all-spin, IOLJSZ", "all-mini, IOLJSZ", "all-mini-plus, IOTLJSZ"})
    void rulesTellASearchWhichPiecesSpinByImmobility(String id, String types) {
        SnugSpinRule rule = (SnugSpinRule) SpinRules.named(id);
        assertThat(Stream.of(Tetromino.values())
                        .filter(rule::countsImmobility)
                        .map(Tetromino::name)
                        .collect(Collectors.joining()))
                .isEqualTo(types);
    }

    @Test
    void aLambdaIsARule() {
        SpinRule never = (field, rotation) -> Spin.NONE;
        assertThat(never.name()).isEqualTo("custom");
        assertThat(List.of(Spin.NONE, Spin.MINI, Spin.FULL)).isSorted();
    }
}
