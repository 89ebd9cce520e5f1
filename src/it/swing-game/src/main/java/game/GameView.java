package game;

import io.github.minokick.Grid;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JComponent;

/** Draws the well on the left, and the next piece, the status and the keys on the right. */
final class GameView extends JComponent {
    private static final long serialVersionUID = 1L;
    private static final int CELL = 22;
    private static final int MARGIN = 12;
    private static final int SIDE = 2 * MARGIN + Game.COLUMNS * CELL + 4;
    private static final int VISIBLE_ROWS = Game.ROWS - Game.HIDDEN_ROWS;
    private static final int[] PALETTE = {
        0x1c212b, 0x3cc7e0, 0xf0cf3c, 0xb064dc, 0xf0953c, 0x4c7cf0, 0x5cc85c, 0xe8555c, 0x747c8c
    };
    private static final String[][] KEYS = {
        {"Left Right", "move"},
        {"Down", "soft drop"},
        {"Space", "hard drop"},
        {"Z  X  A", "ccw, cw, 180"},
        {"S", "next system"},
        {"M", "pentominoes"},
        {"T", "T-spin practice"},
        {"P", "stop gravity"},
        {"R", "restart"},
    };

    private final transient Game game;

    GameView(Game game) {
        this.game = game;
        setPreferredSize(new Dimension(SIDE + 196, 2 * MARGIN + VISIBLE_ROWS * CELL));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics;
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setColor(new Color(0x0f1218));
        g.fillRect(0, 0, getWidth(), getHeight());
        paintWell((Graphics2D) g.create(MARGIN, MARGIN, Game.COLUMNS * CELL, VISIBLE_ROWS * CELL));
        paintSide(g);
    }

    private void paintWell(Graphics2D g) {
        g.translate(0, -Game.HIDDEN_ROWS * CELL);
        for (int row = 0; row < Game.ROWS; row++) {
            for (int column = 0; column < Game.COLUMNS; column++) {
                g.setColor(new Color(PALETTE[game.colourAt(column, row)]));
                g.fillRect(column * CELL, row * CELL, CELL - 1, CELL - 1);
            }
        }
        g.setColor(new Color(PALETTE[game.fallingColour()]));
        for (Grid.Square square : game.mode().ghost()) {
            g.drawRect(square.column() * CELL + 1, square.row() * CELL + 1, CELL - 4, CELL - 4);
        }
        for (Grid.Square square : game.mode().falling()) {
            g.fillRect(square.column() * CELL, square.row() * CELL, CELL - 1, CELL - 1);
        }
        g.dispose();
    }

    private void paintSide(Graphics2D g) {
        g.setColor(new Color(PALETTE[game.nextColour()]));
        for (Grid.Square square : game.next()) {
            g.fillRect(SIDE + square.column() * CELL, MARGIN + square.row() * CELL, CELL - 1, CELL - 1);
        }
        g.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 16));
        g.setColor(Color.WHITE);
        g.drawString(game.mode().systemName(), SIDE, 104);
        g.drawString("lines: " + game.lines(), SIDE, 132);
        g.setColor(new Color(0xf0cf3c));
        g.drawString(game.message(), SIDE, 160);
        g.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
        g.setColor(new Color(0xaab2c0));
        for (int i = 0; i < KEYS.length; i++) {
            g.drawString(KEYS[i][0], SIDE, 290 + 20 * i);
            g.drawString(KEYS[i][1], SIDE + 80, 290 + 20 * i);
        }
    }
}
