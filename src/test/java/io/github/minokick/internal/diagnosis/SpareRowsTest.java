package io.github.minokick.internal.diagnosis;

import static io.github.minokick.compare.Specimens.SRS;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Playfield;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.compare.Comparison;
import io.github.minokick.compare.GameAdapter;
import io.github.minokick.compare.Verdict;
import io.github.minokick.systems.Turner;
import io.github.minokick.systems.YAxis;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Advice about the top of the field ends in a pass. */
class SpareRowsTest {
    private static Comparison comparison(RotationSystem game) {
        return Comparison.of(SRS, game)
                .withPieces(Tetromino.I)
                .withTurns(Turn.CLOCKWISE)
                .withSamples(20);
    }

    private static Comparison withSpareRows(YAxis axis, int count) {
        GameAdapter.Code code = turn -> {
            Turner turner = axis == YAxis.UP
                    ? Turner.yUp(SRS, 10, 20, turn::isSolid)
                    : Turner.yDown(SRS, 10, 20, turn::isSolid);
            Turner.Result end = turner.withSpareRows(count)
                    .box(turn.type().name(), turn.state(), turn.boxColumn(), turn.boxRow(), turn.direction());
            return turn.endInBox(end.state(), end.column(), end.row());
        };
        return comparison(axis == YAxis.UP ? GameAdapter.yUp(10, 20, code) : GameAdapter.yDown(10, 20, code));
    }

    private static List<String> advice(Comparison comparison) {
        return comparison.report().diagnosis().explanations().stream()
                .filter(sentence -> sentence.contains("cause"))
                .toList();
    }

    private static String rise(int count) {
        return "Likely cause: the code lets a piece rise " + count
                + " rows above the field. If it should, compare with withSpareRows(" + count + ").";
    }

    @ParameterizedTest
    @CsvSource({"DOWN,11", "DOWN,12", "UP,12", "UP,13", "DOWN,20", "UP,30", "DOWN,47", "UP,48", "DOWN,200"})
    void anyNumberIsCounted(YAxis axis, int count) {
        Comparison comparison = withSpareRows(axis, count);

        assertThat(advice(comparison)).containsExactly(rise(count));
        assertThat(comparison.withSpareRows(count).report().verdict()).isEqualTo(Verdict.PROVED);
    }

    @Test
    void theMostThatAGridCanHaveAreCounted() {
        assertThat(advice(withSpareRows(YAxis.DOWN, 4076))).containsExactly(rise(4076));
    }

    @ParameterizedTest
    @CsvSource({"DOWN,4", "UP,19", "DOWN,21", "UP,60"})
    void aWrongNumberIsPutRight(YAxis axis, int compared) {
        assertThat(advice(withSpareRows(axis, 20).withSpareRows(compared))).containsExactly(rise(20));
    }

    @Test
    void aGameWithNoneIsToldToDropThem() {
        assertThat(advice(withSpareRows(YAxis.DOWN, 0).withSpareRows(4)))
                .singleElement()
                .asString()
                .endsWith("keeps to 10x20; compare on that, with no spare rows.");
    }

    @Test
    void onAHigherFieldTheyAreCountedFromTheGamesOwnTop() {
        assertThat(advice(withSpareRows(YAxis.DOWN, 30).withField(10, 40)))
                .hasSize(2)
                .contains(rise(30))
                .anyMatch(sentence -> sentence.contains("keeps to 10x20;"));
    }

    @Test
    void rowsAddedToWhateverFieldIsGivenAreAnOpenTop() {
        Comparison comparison = comparison((field, piece, turn) -> SRS.rotate(
                Playfield.yUp(field.width(), field.height(), field::isSolid).withSpareRows(3), piece, turn));

        assertThat(advice(comparison)).singleElement().asString().contains("withOpenTop()");
        assertThat(comparison.withOpenTop().report().verdict()).isNotEqualTo(Verdict.REFUTED);
    }
}
