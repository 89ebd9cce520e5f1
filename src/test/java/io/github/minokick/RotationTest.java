package io.github.minokick;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static io.github.minokick.Turn.HALF;
import static io.github.minokick.testing.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.minokick.testing.Choices;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RotationTest {
    private static final Piece START = Piece.parse("T:north:4:3");
    private static final Piece END = Piece.parse("T:east:3:1");
    private static final Offset KICK = new Offset(-1, -2);

    @Test
    void twoPiecesMakeAnAnswerWithNoKick() {
        Rotation rotation = Rotation.of(START, END);
        assertThat(rotation.turned()).isTrue();
        assertThat(rotation.test()).isEmpty();
        assertThat(rotation.kick()).isEmpty();
        assertThat(rotation.upgradesSpin()).isFalse();
        assertThat(rotation).hasToString("T:north:4:3 -> T:east:3:1");
    }

    @Test
    void aBlockedTurnKeepsItsPiece() {
        Rotation rotation = Rotation.blocked(START);
        assertThat(rotation.turned()).isFalse();
        assertThat(rotation.piece()).isEqualTo(rotation.start()).isEqualTo(START);
        assertThat(rotation.test()).isEmpty();
        assertThat(rotation.kick()).isEmpty();
        assertThat(rotation).hasToString("T:north:4:3 blocked");
    }

    @Provide
    Arbitrary<Piece> anywhere() {
        Arbitrary<Integer> coordinates = Arbitraries.integers().between(-10_000, 10_000);
        return Combinators.combine(Choices.among(Orientation.class), coordinates, coordinates)
                .as((orientation, x, y) -> Piece.of(Tetromino.L, orientation, x, y));
    }

    @Property(tries = 400, edgeCases = EdgeCasesMode.NONE)
    void keepsEveryValueWithinTheLimits(
            @ForAll("anywhere") Piece start,
            @ForAll("anywhere") Piece end,
            @ForAll @IntRange(max = 255) int test,
            @ForAll @IntRange(min = -64, max = 64) int dx,
            @ForAll @IntRange(min = -64, max = 64) int dy) {
        Rotation rotation = Rotation.of(start, end)
                .withKick(254, new Offset(-1, -1))
                .withSpinUpgrade()
                .withKick(test, new Offset(dx, dy));
        assertThat(rotation.start()).isEqualTo(start);
        assertThat(rotation.piece()).isEqualTo(end);
        assertThat(rotation.test()).hasValue(test);
        assertThat(rotation.kick()).hasValue(new Offset(dx, dy));
        assertThat(rotation.turned() && rotation.upgradesSpin()).isTrue();
    }

    @Test
    void keepsTheLimitsThemselves() {
        Piece low = Piece.parse("L:north:-10000:-10000");
        Piece high = Piece.parse("L:west:10000:10000");
        keepsEveryValueWithinTheLimits(low, high, 255, 64, -64);
        keepsEveryValueWithinTheLimits(high, low, 0, -64, 64);
    }

    @Test
    void textNamesTheTestTheKickAndTheUpgrade() {
        assertThat(Rotation.of(START, END).withKick(4, KICK).withSpinUpgrade())
                .hasToString("T:north:4:3 -> T:east:3:1 by test 4 (-1,-2), upgrades a spin");
        assertThat(Rotation.of(START, END).withKick(0, KICK))
                .hasToString("T:north:4:3 -> T:east:3:1 by test 0 (-1,-2)");
    }

    @Test
    void everyPartCountsForEquality() {
        List<Rotation> some = variants();
        List<Rotation> others = variants();
        for (int i = 0; i < some.size(); i++) {
            assertThat(some.get(i)).hasSameHashCodeAs(others.get(i)).isNotEqualTo(START);
            for (int j = 0; j < others.size(); j++) {
                assertThat(some.get(i).equals(others.get(j))).isEqualTo(i == j);
            }
        }
        assertThat(some.stream().map(Rotation::hashCode)).doesNotHaveDuplicates();
    }

    private static List<Rotation> variants() {
        Rotation plain = Rotation.of(Piece.parse(START.toString()), END);
        return List.of(
                plain,
                Rotation.of(START, START),
                Rotation.of(START.move(1, 0), END.move(1, 0)),
                Rotation.blocked(START),
                Rotation.blocked(END),
                plain.withSpinUpgrade(),
                plain.withKick(4, KICK),
                plain.withKick(3, KICK),
                plain.withKick(4, Offset.ZERO));
    }

    @Test
    void refusesWhatNoTurnCanBe() {
        assertThat(refusalOf(() -> Rotation.of(START, Piece.parse("L:east:4:3"))))
                .isEqualTo("a turn from T:north:4:3 cannot end as L:east:4:3; keep the piece's type");
        assertThat(refusalOf(() -> Rotation.blocked(START).withKick(0, KICK))).contains("T:north:4:3 was blocked");
        assertThat(refusalOf(() -> Rotation.blocked(START).withSpinUpgrade())).contains("begin with Rotation.of");
        assertThatNullPointerException().isThrownBy(() -> Rotation.blocked(null));
    }

    @Test
    void refusesATestOrKickPastTheLimits() {
        Rotation rotation = Rotation.of(START, END);
        assertThat(refusalOf(() -> rotation.withKick(256, KICK))).isEqualTo("test is 256; use 0 to 255");
        assertThat(refusalOf(() -> rotation.withKick(-1, KICK))).isEqualTo("test is -1; use 0 to 255");
        assertThat(refusalOf(() -> rotation.withKick(0, new Offset(65, 0)))).isEqualTo("kick dx is 65; use -64 to 64");
        assertThat(refusalOf(() -> rotation.withKick(0, new Offset(0, -65))))
                .isEqualTo("kick dy is -65; use -64 to 64");
    }

    @Test
    void aLambdaIsAWholeSystem() {
        RotationSystem system = (field, piece, turn) -> Rotation.blocked(piece);
        assertThat(system.name()).isEqualTo("custom");
        assertThat(system.turns()).containsExactly(CLOCKWISE, COUNTERCLOCKWISE);
        assertThatThrownBy(() -> system.turns().add(HALF)).isInstanceOf(UnsupportedOperationException.class);
        assertThat(system.after(Rotation.of(START, END))).isSameAs(system);
        assertThat(system.spawn(Tetromino.T, Board.empty())).hasToString("T:north:4:20");
        assertThat(system.spawn(Tetromino.T, Board.empty(), 19)).hasToString("T:north:4:19");
    }
}
