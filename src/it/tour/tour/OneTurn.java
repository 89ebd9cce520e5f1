package tour;

import io.github.minokick.systems.RotationSystems;
import io.github.minokick.systems.Turner;
import java.io.File;

/** A program that only turns under SRS. It fails if the jar that it runs from has more bytes than its argument. */
public final class OneTurn {
    private OneTurn() {}

    public static void main(String[] args) {
        int[][] cells = new int[20][10];
        Turner turner = Turner.yDown(RotationSystems.srs(), 10, 20, (column, row) -> cells[row][column] != 0);
        if (turner.box("I", 1, -2, 5, 1).column() != 0) {
            throw new AssertionError("the I was not kicked off the wall");
        }
        long bytes = new File(System.getProperty("java.class.path")).length();
        System.out.println("A program that only turns has " + bytes + " bytes");
        if (bytes == 0 || bytes > Long.parseLong(args[0])) {
            throw new AssertionError("the limit is " + args[0]);
        }
    }
}
