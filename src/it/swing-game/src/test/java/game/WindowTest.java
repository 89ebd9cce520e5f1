package game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.GraphicsEnvironment;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.concurrent.FutureTask;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class WindowTest {
    private static final int GARBAGE_GREY = 0xff747c8c;

    @Test
    void keysPlayATSpinAndSwitchSystemAndMode() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "needs a display; try xvfb-run");
        // One task on the event thread, so that gravity cannot tick between two keys.
        FutureTask<Void> play = new FutureTask<>(WindowTest::play, null);
        SwingUtilities.invokeLater(play);
        play.get();
    }

    private static void play() {
        Game game = new Game(new Random(1));
        JFrame frame = Main.open(game);
        try {
            press(frame, KeyEvent.VK_P, KeyEvent.VK_T, KeyEvent.VK_X);
            for (int row = 0; row < Game.ROWS; row++) {
                press(frame, KeyEvent.VK_DOWN);
            }
            int before = garbagePixels(frame);
            press(frame, KeyEvent.VK_X, KeyEvent.VK_SPACE, KeyEvent.VK_S);
            assertEquals("T-spin double", game.message());
            assertEquals("srs-if-chain", game.mode().systemName());
            assertTrue(before > 0);
            assertEquals(before / 20 * 4, garbagePixels(frame), "4 of the 20 grey squares are left");
            press(frame, KeyEvent.VK_M);
            assertEquals("trs", game.mode().systemName());
            assertEquals(5, game.next().size());
            assertEquals(0, garbagePixels(frame));
        } finally {
            frame.dispose();
        }
    }

    private static void press(JFrame frame, int... keys) {
        for (int key : keys) {
            frame.getKeyListeners()[0].keyPressed(
                    new KeyEvent(frame, KeyEvent.KEY_PRESSED, 0, 0, key, KeyEvent.CHAR_UNDEFINED));
        }
    }

    private static int garbagePixels(JFrame frame) {
        BufferedImage image = new BufferedImage(240, frame.getHeight(), BufferedImage.TYPE_INT_RGB);
        frame.getContentPane().paint(image.getGraphics());
        int count = 0;
        for (int pixel : image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth())) {
            count += pixel == GARBAGE_GREY ? 1 : 0;
        }
        return count;
    }
}
