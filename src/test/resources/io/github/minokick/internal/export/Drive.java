import java.util.Scanner;

/** Answers the lines of ExportRunTest with an export. */
final class Drive {
    private Drive() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, "UTF-8");
        while (in.hasNext()) {
            String field = in.next();
            int width = in.nextInt();
            Kicks.Type type = Kicks.Type.values()[in.nextInt()];
            int state = in.nextInt();
            int[] first = Kicks.cells(new Kicks.Piece(type, state, 0, 0))[0];
            Kicks.Piece turned = Kicks.rotate(
                    new Kicks.Piece(type, state, in.nextInt() - first[0], in.nextInt() - first[1]),
                    Kicks.Turn.values()[in.nextInt()],
                    (x, y) -> x >= 0 && x < width && field.startsWith(".", y * width + x));
            StringBuilder answer = new StringBuilder(turned == null ? "blocked" : "" + turned.state);
            for (int[] cell : turned == null ? new int[0][] : Kicks.cells(turned)) {
                answer.append(" " + cell[0] + "," + cell[1]);
            }
            System.out.println(answer);
        }
    }
}
