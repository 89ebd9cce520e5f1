package io.github.minokick;

import static io.github.minokick.Orientation.EAST;
import static io.github.minokick.Orientation.NORTH;
import static io.github.minokick.Orientation.SOUTH;
import static io.github.minokick.Orientation.WEST;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The small types: names of pieces, orientations and turns, offsets and cells. */
class VocabularyTest {
    @ParameterizedTest
    @CsvSource({
        "NORTH, north N n 0 spawn",
        "EAST, East E e R r 1 Right",
        "SOUTH, SOUTH S s 2 REVERSE",
        "WEST, west W w L l 3 left"
    })
    void orientationsGoBySeveralNames(Orientation orientation, String names) {
        assertThat(Stream.of(names.split(" ")).map(Orientation::parse)).containsOnly(orientation);
    }

    @ParameterizedTest
    @CsvSource({
        "CLOCKWISE, cw, CW Clockwise, EAST, COUNTERCLOCKWISE",
        "COUNTERCLOCKWISE, ccw, CCW COUNTERCLOCKWISE counter-clockwise, WEST, CLOCKWISE",
        "HALF, 180, 180 Half, SOUTH, HALF"
    })
    void turnsHaveNamesAndOpposites(Turn turn, String id, String names, Orientation fromNorth, Turn opposite) {
        assertThat(turn.id()).isEqualTo(id);
        assertThat(Stream.of(names.split(" ")).map(Turn::parse)).containsOnly(turn);
        assertThat(NORTH.turn(turn)).isEqualTo(fromNorth);
        assertThat(turn.opposite()).isEqualTo(opposite);
        for (Orientation from : Orientation.values()) {
            assertThat(from.turn(turn).turn(opposite)).isEqualTo(from);
        }
    }

    @ParameterizedTest
    @EnumSource
    void typesAreReadInEitherCase(Tetromino type) {
        assertThat(Tetromino.parse(type.name())).isEqualTo(type);
        assertThat(Tetromino.parse(" " + type.name().toLowerCase(Locale.ROOT) + "\n"))
                .isEqualTo(type);
    }

    @ParameterizedTest
    @CsvSource({
        "0, NORTH",
        "1, EAST",
        "2, SOUTH",
        "3, WEST",
        "4, NORTH",
        "7, WEST",
        "-1, WEST",
        "-6, SOUTH",
        "-2147483648, NORTH"
    })
    void anyCountOfQuarterTurnsIsAnOrientation(int count, Orientation orientation) {
        assertThat(Orientation.ofQuarterTurns(count)).isEqualTo(orientation);
    }

    @Test
    void aMirrorSwapsLeftAndRight() {
        assertThat(Stream.of(NORTH, EAST, SOUTH, WEST).map(Orientation::mirror))
                .containsExactly(NORTH, WEST, SOUTH, EAST);
        assertThat(Stream.of("IOTLJSZ".split(""))
                        .map(letter -> Tetromino.parse(letter).mirror().name()))
                .containsExactly("IOTJLZS".split(""));
    }

    @Test
    void anUnknownNameIsQuotedWithWhatIsExpected() {
        assertThat(refusalOf(() -> Turn.parse("left"))).isEqualTo("unknown turn 'left'; use cw, ccw or 180");
        assertThat(refusalOf(() -> Tetromino.parse("TT")))
                .isEqualTo("unknown piece type 'TT'; use I, O, T, L, J, S or Z");
        assertThat(refusalOf(() -> Orientation.parse("up\n")))
                .isEqualTo("unknown orientation 'up<U+000A>'; use north, east, south or west (or N/E/S/W, or 0/R/2/L)");
    }

    @Test
    void offsetsAddAndSubtract() {
        Offset kick = new Offset(-1, 2);
        assertThat(kick.plus(new Offset(5, 7))).isEqualTo(new Offset(4, 9));
        assertThat(kick.minus(new Offset(5, 7))).isEqualTo(new Offset(-6, -5));
        assertThat(kick.negate()).hasToString("(1,-2)");
        assertThat(new Cell(4, -1)).hasToString("(4,-1)");
    }

    @Test
    void offsetsDoNotWrapRound() {
        assertThatThrownBy(() -> new Offset(Integer.MAX_VALUE, 0).plus(new Offset(1, 0)))
                .isExactlyInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> new Offset(0, Integer.MIN_VALUE).negate())
                .isExactlyInstanceOf(ArithmeticException.class);
    }
}
