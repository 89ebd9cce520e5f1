package io.github.minokick.systems;

import static io.github.minokick.Turn.CLOCKWISE;
import static io.github.minokick.Turn.COUNTERCLOCKWISE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Piece;
import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.spin.Spin;
import io.github.minokick.spin.SpinRules;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tutorial's own check of its SRS: a DT cannon, here played key by key from an empty board and legal bags. */
class DtCannonTest {
    /** A type, then keys: {@code <} and {@code >} shift, {@code x} and {@code z} turn, {@code v} drops softly. */
    private static final String BUILD = "Lx<<<< I Tz>>> S> Z O>>>> Jz>>>>> Ix<<<<< Lx<<< Jx<<< Z>> Sx>>> O<<<<";

    private static final String DOUBLE = "Tv<xx";
    private static final String TRIPLE = "Tv<x";

    private static final class Game {
        private final RotationSystem system;
        private Board board = Board.empty();

        Game(RotationSystem system) {
            this.system = system;
        }

        /** Plays and locks one piece, and returns its spin and the rows that it cleared. */
        String play(String keys) {
            Piece piece = system.spawn(Tetromino.parse(keys.substring(0, 1)), board);
            Spin spin = Spin.NONE;
            for (char key : keys.substring(1).toCharArray()) {
                if (key == 'x' || key == 'z') {
                    Rotation rotation = system.rotate(board, piece, key == 'x' ? CLOCKWISE : COUNTERCLOCKWISE);
                    assertThat(rotation.turned()).as("%s: %s", keys, rotation).isTrue();
                    piece = rotation.piece();
                    spin = SpinRules.tSpin().judge(board, rotation);
                } else {
                    piece = key == 'v' ? board.drop(piece) : piece.move(key == '<' ? -1 : 1, 0);
                    assertThat(board.fits(piece)).as("%s: %s", keys, piece).isTrue();
                    spin = Spin.NONE;
                }
            }
            Board placed = board.place(board.drop(piece));
            board = placed.clearFullRows();
            return spin + " " + placed.fullRows();
        }

        Game build() {
            for (String keys : BUILD.split(" ")) {
                assertThat(play(keys)).isEqualTo("NONE 0");
            }
            return this;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"srs", "srs-if-chain"})
    void aTSpinDoubleAndThenATriple(String id) {
        Game game = new Game(RotationSystems.named(id)).build();
        assertThat(game.board).isEqualTo(Board.parse("""
                OO........
                OO........
                IJJ.......
                IJ.....S..
                IJ.ZZZZSSJ
                IL..ZZZZSJ
                LL...SSTJJ
                LLL.SSTTOO
                LL.IIIITOO
                """));
        assertThat(game.play(DOUBLE)).isEqualTo("FULL 2");
        assertThat(game.play(TRIPLE)).isEqualTo("FULL 3");
        assertThat(game.board).isEqualTo(Board.parse("OO......../OO......../IJJ......./IJ.....S.."));
    }

    @Test
    void wallOffsetCannotMakeTheTriplesLastTurnFromAnywhere() {
        Game game = new Game(RotationSystems.srs()).build();
        game.play(DOUBLE);
        Piece slot = Piece.parse("T:east:2:1");
        assertThat(game.board.place(slot).fullRows()).isEqualTo(3);
        assertThat(turnsInto(slot, game.board, RotationSystems.srs())).contains("T:north:3:3 cw");
        assertThat(turnsInto(slot, game.board, RotationSystems.wallOffset())).isEmpty();
        assertThat(turnsInto(slot, game.board, RotationSystems.wallOffsetFloor()))
                .isEmpty();
    }

    private static List<String> turnsInto(Piece slot, Board board, RotationSystem system) {
        List<String> turns = new ArrayList<>();
        for (Transition transition : Transition.all(system.turns())) {
            for (int cell = 0; cell < 400; cell++) {
                Piece start = Piece.of(transition.type(), transition.from(), cell % 10, cell / 10);
                Rotation rotation = system.rotate(board, start, transition.turn());
                if (board.fits(start) && rotation.turned() && rotation.piece().equals(slot)) {
                    turns.add(start + " " + transition.turn().id());
                }
            }
        }
        return turns;
    }
}
