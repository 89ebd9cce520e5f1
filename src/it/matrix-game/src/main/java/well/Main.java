package well;

import io.github.minokick.systems.RotationSystems;
import java.util.Random;
import java.util.Scanner;

/** Plays in a terminal, a line of keys at a time: {@code mvn -q compile exec:java -Dexec.args=nes}. */
public final class Main {
    private static final String KEYS = "a left, d right, s down, z and x turn, w drop; then Enter";

    private Main() {}

    public static void main(String[] args) {
        Random random = new Random();
        Well well = new Well(
                RotationSystems.named(args.length == 0 ? "srs" : args[0]),
                () -> Well.SHAPES[random.nextInt(Well.SHAPES.length)]);
        Scanner input = new Scanner(System.in, "UTF-8");
        System.out.println(well.draw() + KEYS);
        while (!well.isOver() && input.hasNextLine()) {
            press(well, input.nextLine());
            System.out.println(well.draw() + (well.isOver() ? "game over" : KEYS) + "; lines: " + well.lines());
        }
    }

    static void press(Well well, String keys) {
        for (int i = 0; i < keys.length() && !well.isOver(); i++) {
            char key = keys.charAt(i);
            if (key == 'a' || key == 'd') {
                well.move(key == 'a' ? -1 : 1, 0);
            } else if (key == 's') {
                well.move(0, 1);
            } else if (key == 'z' || key == 'x') {
                well.turn(key == 'x');
            } else if (key == 'w') {
                well.hardDrop();
            }
        }
    }
}
