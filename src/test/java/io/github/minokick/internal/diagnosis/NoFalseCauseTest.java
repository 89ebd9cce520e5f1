package io.github.minokick.internal.diagnosis;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.Diagnosis;
import io.github.minokick.compare.GameAdapter;
import io.github.minokick.compare.Specimens;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Transition;
import io.github.minokick.systems.YAxis;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What no model explains gets no cause, and a known system is told that it is one. */
class NoFalseCauseTest {
    private static Diagnosis diagnose(RotationSystem reference, RotationSystem candidate) {
        return Comparison.of(reference, candidate)
                .withField(8, 12)
                .withPieces(Tetromino.I, Tetromino.O, Tetromino.T, Tetromino.S)
                .withSamples(20)
                .report()
                .diagnosis();
    }

    /** A spread of the pairs; {@code -DallPairs=true} tries them all. */
    static List<Arguments> cataloguedPairs() {
        List<Arguments> pairs = new ArrayList<>();
        int count = 0;
        for (RotationSystem reference : RotationSystems.all()) {
            for (RotationSystem candidate : RotationSystems.all()) {
                if (count++ % 61 == 10 || Boolean.getBoolean("allPairs")) {
                    pairs.add(Arguments.of(reference, candidate));
                }
            }
        }
        return pairs;
    }

    @ParameterizedTest
    @MethodSource("cataloguedPairs")
    void aCataloguedSystemIsNamedAndGetsAtMostOneFault(RotationSystem reference, RotationSystem candidate) {
        Diagnosis diagnosis = diagnose(reference, candidate);

        assertThat(diagnosis.sameAs()).contains(candidate.name());
        assertThat(diagnosis.explanations())
                .filteredOn(sentence -> sentence.startsWith("Likely cause"))
                .hasSizeLessThanOrEqualTo(1);
    }

    @Test
    void arikaInDisguiseIsToldThatAndNothingElse() {
        Diagnosis diagnosis = diagnose(SRS, RotationSystems.named("ars")::rotate);

        assertThat(diagnosis.causeIds()).isEmpty();
        assertThat(diagnosis.explanations().get(0)).endsWith(" ars.");
    }

    @Test
    void anOThatIgnoresTheKeyIsSaidFirst() {
        RotationSystem game = (field, piece, turn) ->
                piece.type() == Tetromino.O ? Rotation.blocked(piece) : SRS.rotate(field, piece, turn);
        Diagnosis diagnosis = diagnose(SRS, game);

        assertThat(diagnosis.explanations().get(0)).startsWith("The candidate is srs but for its O, which ignores");
        assertThat(diagnosis.causeIds()).containsExactly("same-cells");
    }

    @Test
    void publishedListsWithoutTheirBaseShiftAreToldThat() {
        KickTable dtet = (KickTable) RotationSystems.named("dtet");
        KickTable arika = KickTable.builder("retyped", YAxis.UP)
                .kicks("JLSTZ", "cw ccw", "(0,0) (1,0) (-1,0)")
                .kicks("I", "cw ccw", "(0,0)")
                .build();

        for (Diagnosis diagnosis :
                List.of(diagnose(dtet, Specimens.table(dtet::kicks)), diagnose(RotationSystems.named("ars"), arika))) {
            assertThat(diagnosis.causeIds()).containsExactly("centre-shifted");
            assertThat(diagnosis.toString()).contains("the base shift is left out");
        }
    }

    @Test
    void aFaultInAnotherKnownSystemIsNamedAsThat() {
        RotationSystem nes = RotationSystems.named("nes");
        Diagnosis diagnosis = diagnose(SRS, (field, piece, turn) -> nes.rotate(field, piece, Turn.CLOCKWISE));

        assertThat(diagnosis.causeIds()).contains("ignores-direction");
        assertThat(diagnosis.toString()).doesNotContain("No cause");
    }

    @Test
    void aRuleThatNoModelHasGetsNoCause() {
        RotationSystem byParity = (field, piece, turn) ->
                (Math.floorMod(piece.x(), 2) == 0 ? SRS : RotationSystems.noKicks()).rotate(field, piece, turn);
        Diagnosis diagnosis = diagnose(SRS, byParity);

        assertThat(diagnosis.causeIds()).isEmpty();
        assertThat(diagnosis.toString()).startsWith("No cause was found");
    }

    @Test
    void whatIsExplainedAndWhatIsNotAreBothSaid() {
        RotationSystem game = (field, piece, turn) -> {
            boolean kicks = piece.type() == Tetromino.S || (piece.type() == Tetromino.I && piece.y() % 2 == 0);
            return (kicks ? SRS : RotationSystems.noKicks()).rotate(field, piece, turn);
        };

        assertThat(diagnose(SRS, game).explanations())
                .containsExactly(
                        "Likely cause: no kicks for T.", "That gives every answer for T. No cause was found for I.");
    }

    @Test
    void aGameThatCountsRowsDownwardIsToldInItsOwnNumbers() {
        KickTable typo = SRS.toBuilder("typo", YAxis.UP)
                .kicks("T", "NE", "(0,0) (-1,0) (-1,1) (0,-2) (1,-2)")
                .build();
        GameAdapter game = GameAdapter.yDown(8, 12, turn -> {
            Piece start = Piece.parse(turn.type() + ":" + turn.state() + ":0:0");
            Turn way = turn.direction() == 1 ? Turn.CLOCKWISE : Turn.COUNTERCLOCKWISE;
            int state = turn.state() + turn.direction();
            return typo.kicks(new Transition(start.type(), start.orientation(), way)).stream()
                    .filter(kick -> turn.fitsInBox(state, turn.boxColumn() + kick.dx(), turn.boxRow() - kick.dy()))
                    .map(kick -> turn.endInBox(state, turn.boxColumn() + kick.dx(), turn.boxRow() - kick.dy()))
                    .findFirst()
                    .orElse(turn.blocked());
        });

        assertThat(diagnose(SRS, game).toString()).contains("T.NE: (1,2) should be (-1,2)");
    }
}
