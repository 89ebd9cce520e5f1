package well;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.minokick.RotationSystem;
import io.github.minokick.systems.RotationSystems;
import java.util.PrimitiveIterator;
import org.junit.jupiter.api.Test;

class WellTest {
    /** Deals the given pieces, and then O pieces. */
    private static Well play(RotationSystem system, String pieces, String keys) {
        PrimitiveIterator.OfInt letters = pieces.chars().iterator();
        Well well = new Well(system, () -> Well.SHAPES["IOTLJSZ".indexOf(letters.hasNext() ? letters.nextInt() : 'O')]);
        Main.press(well, keys);
        return well;
    }

    private static void assertEndsWith(Well well, String... rows) {
        assertTrue(well.draw().endsWith(String.join("\n", rows) + "\n"), well.draw());
    }

    @Test
    void underEverySystemANewPieceTurnsInTheTopRow() {
        for (RotationSystem system : RotationSystems.all()) {
            for (String piece : "I T L J S Z".split(" ")) {
                String unturned = play(system, piece, "w").draw();
                assertNotEquals(unturned, play(system, piece, "xw").draw(), piece + " under " + system);
                assertNotEquals(unturned, play(system, piece, "zw").draw(), piece + " under " + system);
            }
        }
    }

    @Test
    void underEverySystemFourTurnsInOpenSpaceChangeNothing() {
        for (RotationSystem system : RotationSystems.all()) {
            for (String piece : "I O T L J S Z".split(" ")) {
                String before = play(system, piece, "sssss").draw();
                assertEquals(before, play(system, piece, "sssssxxxx").draw(), piece + " under " + system);
                assertEquals(before, play(system, piece, "ssssszzzz").draw(), piece + " under " + system);
            }
        }
    }

    @Test
    void anUprightIAtTheWallKicksOffItUnderSrsButNotUnderNes() {
        assertEndsWith(play(RotationSystems.srs(), "I", "xaaaaaaxw"), "..........", "IIII......");
        assertEndsWith(play(RotationSystems.nes(), "I", "xaaaaaaxw"), "I.........", "I.........");
    }

    @Test
    void aFullRowClearsAndTheRestFalls() {
        Well well = play(RotationSystems.srs(), "IIO", "aaaw" + "dddw" + "w");
        assertEquals(1, well.lines());
        assertEndsWith(well, "..........", "....OO....");
    }

    @Test
    void lockingAboveTheWellEndsTheGame() {
        Well well = play(RotationSystems.nes(), "OOOOOOOOOI", "wwwwwwwww" + "xw");
        assertTrue(well.isOver(), well.draw());
    }
}
