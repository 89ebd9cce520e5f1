package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.minokick.Grid.Square;
import io.github.minokick.Turn;
import io.github.minokick.systems.RotationSystems;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GameTest {
    private final Game game = new Game(new Random(1));

    private void lowerTBesideTheSlot() {
        game.practise();
        game.turn(Turn.CLOCKWISE);
        for (int row = 0; row < Game.ROWS; row++) {
            game.move(0, 1);
        }
    }

    @Test
    void ghostRestsOnTheStack() {
        game.practise();
        assertEquals(
                List.of(new Square(4, 1), new Square(3, 2), new Square(4, 2), new Square(5, 2)),
                game.mode().falling());
        assertEquals(
                List.of(new Square(4, 17), new Square(3, 18), new Square(4, 18), new Square(5, 18)),
                game.mode().ghost());
    }

    @Test
    void turningIntoTheSlotIsATSpinDouble() {
        lowerTBesideTheSlot();
        game.turn(Turn.CLOCKWISE);
        game.hardDrop();
        assertEquals("T-spin double", game.message());
        assertEquals(Game.GARBAGE, game.colourAt(3, 21));
        assertEquals(Game.EMPTY, game.colourAt(4, 21));
    }

    @Test
    void droppingIntoTheSlotIsNoSpin() {
        lowerTBesideTheSlot();
        game.hardDrop();
        assertEquals("single", game.message());
    }

    @Test
    void everySystemPlaysToTheEnd() {
        for (var system : RotationSystems.all()) {
            playToTheEnd(system.name(), 4);
        }
    }

    @Test
    void pentominoesPlayToTheEnd() {
        game.switchMode();
        playToTheEnd("trs", 5);
        playToTheEnd("srs-techmino", 5);
    }

    private void playToTheEnd(String system, int squares) {
        Random keys = new Random(2);
        game.restart();
        assertEquals(system, game.mode().systemName());
        assertFalse(game.isOver());
        for (int step = 0; step < 5000 && !game.isOver(); step++) {
            assertEquals(squares, game.mode().falling().size());
            game.turn(Turn.values()[keys.nextInt(3)]);
            game.move(keys.nextInt(3) - 1, 0);
            assertFalse(game.isOver(), "a turn or a shift left the piece in the stack");
            game.fall();
        }
        assertTrue(game.isOver(), system);
        game.mode().switchSystem(1);
    }

    @Test
    void eachOfTheEighteenPentominoesCanTurnAtOnce() {
        game.switchMode();
        Set<List<Square>> seen = new HashSet<>();
        for (int kind = 0; kind < game.mode().kinds(); kind++) {
            seen.add(game.mode().preview(kind));
            game.mode().spawn(kind);
            game.move(0, 1);
            game.turn(Turn.CLOCKWISE);
            assertTrue(game.message().startsWith("cw, kick"), game.message());
        }
        assertEquals(18, seen.size());
    }
}
