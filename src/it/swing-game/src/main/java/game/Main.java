package game;

import io.github.minokick.Turn;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Random;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** The window, the keys and gravity. */
public final class Main {
    private static final int MILLISECONDS_A_ROW = 600;

    private Main() {}

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> open(new Game(new Random())).setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE));
    }

    static JFrame open(Game game) {
        JFrame frame = new JFrame("minokick");
        Timer gravity = new Timer(MILLISECONDS_A_ROW, event -> {
            game.fall();
            frame.repaint();
        });
        frame.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent key) {
                press(key, game, gravity);
                frame.repaint();
            }
        });
        frame.add(new GameView(game));
        frame.setResizable(false);
        frame.pack();
        frame.setVisible(true);
        gravity.start();
        return frame;
    }

    private static void press(KeyEvent key, Game game, Timer gravity) {
        switch (key.getKeyCode()) {
            case KeyEvent.VK_LEFT -> game.move(-1, 0);
            case KeyEvent.VK_RIGHT -> game.move(1, 0);
            case KeyEvent.VK_DOWN -> {
                // A piece that has just landed gets a whole tick in which to spin.
                if (game.move(0, 1) && gravity.isRunning()) {
                    gravity.restart();
                }
            }
            case KeyEvent.VK_SPACE -> game.hardDrop();
            case KeyEvent.VK_X, KeyEvent.VK_UP -> game.turn(Turn.CLOCKWISE);
            case KeyEvent.VK_Z -> game.turn(Turn.COUNTERCLOCKWISE);
            case KeyEvent.VK_A -> game.turn(Turn.HALF);
            case KeyEvent.VK_S -> game.mode().switchSystem(key.isShiftDown() ? -1 : 1);
            case KeyEvent.VK_M -> game.switchMode();
            case KeyEvent.VK_T -> game.practise();
            case KeyEvent.VK_R -> game.restart();
            case KeyEvent.VK_P -> {
                if (gravity.isRunning()) {
                    gravity.stop();
                } else {
                    gravity.start();
                }
            }
            default -> {}
        }
    }
}
