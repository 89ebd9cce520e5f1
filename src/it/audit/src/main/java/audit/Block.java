package audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A game's own falling piece, which knows nothing of minokick: a square box whose top left corner is at a column and
 * a row, with rows counted downward.
 *
 * @param state the number of clockwise turns from the spawn state, 0 to 3
 */
record Block(char letter, int state, int column, int row) {
    private static final Map<Character, String> BOXES = Map.of(
            'I', "..../XXXX/..../....",
            'O', "XX/XX",
            'T', ".X./XXX/...",
            'L', "..X/XXX/...",
            'J', "X../XXX/...",
            'S', ".XX/XX./...",
            'Z', "XX./.XX/...");

    record Square(int column, int row) {}

    List<Square> squares() {
        String[] box = BOXES.get(letter).split("/");
        List<Square> squares = new ArrayList<>();
        for (int i = 0; i < box.length * box.length; i++) {
            Square square = new Square(i % box.length, i / box.length);
            if (box[square.row].charAt(square.column) == 'X') {
                for (int turn = 0; turn < state; turn++) {
                    square = new Square(box.length - 1 - square.row, square.column);
                }
                squares.add(new Square(column + square.column, row + square.row));
            }
        }
        return squares;
    }
}
