package io.github.minokick.compare;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.BadInputException;
import io.github.minokick.Offset;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LawsTest {
    private static LawResult check(RotationSystem system, Law law) {
        return Laws.of(system)
                .withField(10, 12)
                .withPieces(Tetromino.I, Tetromino.T)
                .withSamples(200)
                .withLaws(law)
                .report()
                .get(law);
    }

    @ParameterizedTest
    @CsvSource({
        "free-round-trip,   holds, holds,       holds",
        "strict-round-trip, fails, fails,       fails",
        "reversible,        holds, fails for I, fails",
        "opposite-kicks,    holds, fails for I, n/a",
        "mirror,      fails for I, fails for I, holds",
    })
    void theFoundingStrategiesFareAsPublished(String id, String srs, String ifChain, String wallOffset) {
        Law law = Law.parse(id);

        assertThat(List.of(SRS, RotationSystems.srsIfChain(), RotationSystems.wallOffset()))
                .extracting(system -> check(system, law).summary())
                .containsExactly(srs, ifChain, wallOffset);
    }

    @Test
    void theIfChainIsIrreversibleWithOneCellLowOnTheBoard() {
        RotationSystem chain = RotationSystems.srsIfChain();
        Counterexample example = Laws.of(chain)
                .withLaws(Law.REVERSIBLE)
                .report()
                .get(Law.REVERSIBLE)
                .counterexamples()
                .get(0);
        Turn turn = example.transition().turn();
        Rotation there = chain.rotate(example.board(), example.start(), turn);

        assertThat(example.board().filledCells()).isOne();
        assertThat(example.isSmallest()).isTrue();
        assertThat(example.fumen()).isPresent();
        assertThat(there.turned()).isTrue();
        assertThat(chain.rotate(example.board(), there.piece(), turn.opposite()).turned())
                .isFalse();
    }

    @Test
    void verifyNamesOnlyTheBrokenLaws() {
        Laws laws = Laws.of(SRS).withPieces(Tetromino.I, Tetromino.O);

        laws.withLaws(Law.REVERSIBLE, Law.NO_OVERLAP).verify();
        assertThatThrownBy(laws::verify)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("srs breaks 2 laws, on a 10x40 field, for I O only:\n"
                        + "fails strict-round-trip for I (holds for O)")
                .hasMessageContaining("\nfails mirror")
                .hasMessageContaining("but in the mirror")
                .hasMessageNotContaining("reversible");
    }

    @Test
    void aDriftingFrameBreaksTheFreeRoundTrip() {
        KickTable drifting = SRS.toBuilder("drifting", YAxis.UP)
                .baseShift(Transition.parse("T.NE"), new Offset(1, 0))
                .build();

        assertThat(check(drifting, Law.FREE_ROUND_TRIP).summary()).isEqualTo("fails for T");
        assertThat(check(Specimens.askingFits(drifting), Law.FREE_ROUND_TRIP).summary())
                .isEqualTo("fails for T");
        assertThat(check(Specimens.askingFits(RotationSystems.dtet()), Law.FREE_ROUND_TRIP)
                        .summary())
                .isEqualTo("holds");
    }

    @Test
    void anUncheckedKickBreaksNoOverlap() {
        RotationSystem careless = (field, piece, turn) -> {
            Piece turned = piece.turnInBox(turn);
            return Rotation.of(piece, field.fits(turned) ? turned : turned.move(0, 1));
        };

        assertThat(check(careless, Law.NO_OVERLAP).toString())
                .startsWith("fails no-overlap")
                .contains("does not fit");
        assertThat(check(careless, Law.DETERMINISTIC).verdict()).isEqualTo(Verdict.PROVED);
    }

    @Test
    void hiddenStateBreaksDeterminism() {
        Random random = new Random(1);
        RotationSystem moody = (field, piece, turn) ->
                random.nextInt(50) == 0 ? Rotation.blocked(piece) : SRS.rotate(field, piece, turn);
        Turn[] last = {Turn.CLOCKWISE};
        RotationSystem remembering = (field, piece, turn) -> {
            boolean reversal = last[0] != turn;
            last[0] = turn;
            return reversal ? Rotation.blocked(piece) : SRS.rotate(field, piece, turn);
        };

        assertThat(check(moody, Law.DETERMINISTIC).toString())
                .startsWith("fails deterministic")
                .contains(", then with");
        assertThat(check(remembering, Law.DETERMINISTIC).verdict()).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void throwingFailsALawWithItsInput() {
        RotationSystem throwing = (field, piece, turn) -> {
            throw new IllegalStateException("unfinished");
        };

        assertThat(check(throwing, Law.MIRROR).toString())
                .contains("I:north:1:0 cw throws java.lang.IllegalStateException: unfinished at LawsTest.java:");
    }

    @Test
    void codeThatNeedsABoardIsSampledAndNeverProved() {
        RotationSystem chain = Specimens.casting(RotationSystems.srsIfChain());

        assertThat(Arrays.stream(Law.values())
                        .map(law -> check(Specimens.casting(SRS), law).summary()))
                .containsExactly(
                        "unrefuted", "fails", "unrefuted", "unrefuted", "fails for I", "unrefuted", "unrefuted");
        assertThat(check(chain, Law.REVERSIBLE).toString())
                .startsWith("fails reversible for I (unrefuted for T)")
                .contains("Not proved");
        assertThat(check(chain, Law.OPPOSITE_KICKS).summary()).isEqualTo("fails for I");
    }

    @Test
    void aTwoStateGameMakesRoundTripsByCells() {
        Laws strict = Laws.of(Specimens.twoState(RotationSystems.nes()))
                .withField(6, 6)
                .withLaws(Law.STRICT_ROUND_TRIP);

        strict.byCells().verify();
        assertThatThrownBy(strict::verify).hasMessageContaining("for I S Z");
    }

    @Test
    void badChoicesAreRefused() {
        assertThatThrownBy(() -> Law.parse("reversable")).hasMessageContainingAll("use one of: ", "reversible");
        assertThatThrownBy(() -> Laws.of(SRS).withTurns(Turn.HALF).report()).isInstanceOf(BadInputException.class);
    }
}
