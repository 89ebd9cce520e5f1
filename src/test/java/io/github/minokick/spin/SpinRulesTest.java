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
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.testing.Boards;
import io.github.minokick.testing.TurnCase;
import io.github.minokick.testing.TurnCases;
import io.github.minokick.testing.Vectors;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpinRulesTest {
    private static final List<String> WITH_NARROW_FORM =
            List.of("t-spin", "all-spin", "all-mini", "all-mini-plus", "t-spin-plus", "all-spin-plus", "handheld");

    /** A line that names no narrow form holds for both forms of its rule. */
    @ParameterizedTest
    @ValueSource(strings = {"spins", "t-spin-plus", "all-spin-plus", "mini-only", "handheld", "stupid"})
    void agreesWithEveryVector(String file) {
        List<String[]> rows = Vectors.rows(file + ".tsv");
        assertThat(rows).hasSizeGreaterThan(700);
        for (String[] row : rows) {
            Board board = Board.parse(row[1]);
            Rotation rotation = RotationSystems.named(row[0]).rotate(board, Piece.parse(row[2]), Turn.parse(row[3]));
            SpinRule rule = SpinRules.named(row[4]);
            SpinRule narrow = WITH_NARROW_FORM.contains(row[4]) ? SpinRules.named(row[4] + "-narrow") : rule;
            assertThat(List.of(
                            rule.judge(board, rotation),
                            rule.judge(Boards.plain(board), rotation),
                            narrow.judge(board, rotation)))
                    .as(() -> String.join(" ", row))
                    .containsOnly(Spin.valueOf(row[5].toUpperCase(Locale.ROOT)));
        }
    }

    @Test
    void theReadingsDifferOnAnUpwardLastKick() {
        Board board = Board.parse("""
            .......X.X
            ..........
            .......X..
            ..........
            ........X.
            """);
        Rotation rotation = RotationSystems.srs().rotate(board, Piece.parse("T:west:9:1"), COUNTERCLOCKWISE);
        assertThat(rotation.kick()).hasValue(new Offset(-1, 2));
        for (String id : WITH_NARROW_FORM) {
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
    void everyRuleAgreesWithTheReference(@ForAll("cases") TurnCase turn) {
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
    void bothReadingsAgreeWithTheReferenceAfterEveryLastKick() {
        int differing = 0;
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
                    differing += narrow == SpinRules.tSpin().judge(plain, rotation) ? 0 : 1;
                }
            }
        }
        assertThat(differing).isPositive();
    }

    private static void check(TurnCase turn, Rotation rotation, boolean lastSrsKick) {
        boolean fromFlat = turn.piece().orientation() == NORTH || turn.piece().orientation() == SOUTH;
        for (SpinRule rule : SpinRules.all()) {
            String id = rule.name().replace("-narrow", "");
            boolean upgraded = lastSrsKick && (id.equals(rule.name()) || fromFlat);
            assertThat(rule.judge(turn.board(), rotation))
                    .as("%s: %s, %s", rule, turn, rotation)
                    .isEqualTo(ReferenceSpins.judge(id, turn.plain(), rotation, upgraded));
        }
    }

    @Test
    void frontCornersAreDeclaredOnlyForT() {
        assertThat(refusalOf(() -> new SpinDeclaration(List.of(), List.of(Criterion.T_CORNERS), true)))
                .contains("[T_CORNERS]", "use CORNERS_MINI or CORNERS_FULL");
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
        assertThat(List.of(SpinRules.tSpin(), SpinRules.allSpin(), SpinRules.allMini(), SpinRules.allMiniPlus()))
                .hasToString("[t-spin, all-spin, all-mini, all-mini-plus]")
                .isEqualTo(SpinRules.all().subList(0, 4));
        assertThat(List.of(SpinRules.tSpinPlus(), SpinRules.allSpinPlus(), SpinRules.handheld()))
                .hasToString("[t-spin-plus, all-spin-plus, handheld]");
        assertThat(List.of(SpinRules.miniOnly(), SpinRules.stupid(), SpinRules.noSpin(), SpinRules.immobile()))
                .hasToString("[mini-only, stupid, no-spin, immobile]");
        assertThat(SpinRules.all()).hasSize(11 + WITH_NARROW_FORM.size());
        for (SpinRule rule : SpinRules.all()) {
            assertThat(SpinRules.named(rule.name().toUpperCase(Locale.ROOT)))
                    .isEqualTo(rule)
                    .hasToString(rule.name());
        }
        assertThat(refusalOf(() -> SpinRules.named("tspin")))
                .startsWith("unknown spin rule 'tspin'; use one of: t-spin, all-spin,");
    }

    @Test
    void aLambdaIsARule() {
        SpinRule never = (field, rotation) -> Spin.NONE;
        assertThat(never.name()).isEqualTo("custom");
        assertThat(never.declaration()).isEqualTo(SpinDeclaration.NOTHING);
        assertThat(List.of(Spin.NONE, Spin.MINI, Spin.FULL)).isSorted();
    }
}
