package io.github.minokick.cli.io;

import io.github.minokick.internal.text.TextPicture;
import java.util.ArrayList;
import java.util.List;

/** Prints text pictures side by side under their captions, in colour where the terminal takes it. */
public final class Pictures {
    private static final int COLUMNS = 80;
    private static final int GAP = 3;

    private final List<List<String>> blocks = new ArrayList<>();

    public Pictures add(TextPicture picture, String... caption) {
        List<String> block = new ArrayList<>(List.of(caption));
        block.addAll(picture.lines());
        blocks.add(block);
        return this;
    }

    /** Starts a new row of pictures where a line would pass 80 columns. */
    public void print(Terminal terminal) {
        int first = 0;
        int used = 0;
        for (int i = 0; i < blocks.size(); i++) {
            int width = blocks.get(i).stream().mapToInt(String::length).max().orElse(0);
            if (i > first && used + width > COLUMNS) {
                printRow(terminal, blocks.subList(first, i));
                first = i;
                used = 0;
            }
            used += width + GAP;
        }
        printRow(terminal, blocks.subList(first, blocks.size()));
    }

    private static void printRow(Terminal terminal, List<List<String>> row) {
        for (String line : TextPicture.sideBySide(row)) {
            terminal.println(
                    line.startsWith("|") || line.startsWith("+") || line.startsWith("*")
                            ? paint(terminal, line)
                            : line);
        }
    }

    /** Colours the cells in a line of a picture. The characters stay, so colour is never needed to read it. */
    public static String paint(Terminal terminal, String cells) {
        if (!terminal.ansi().enabled()) {
            return cells;
        }
        StringBuilder painted = new StringBuilder();
        for (int i = 0; i < cells.length(); i++) {
            char c = cells.charAt(i);
            String code = code(c);
            painted.append(code.isEmpty() ? String.valueOf(c) : "\033[" + code + "m" + c + "\033[0m");
        }
        return painted.toString();
    }

    private static String code(char cell) {
        return switch (cell) {
            case 'I' -> "30;46";
            case 'O' -> "30;103";
            case 'T' -> "97;45";
            case 'L' -> "30;43";
            case 'J' -> "97;44";
            case 'S' -> "30;42";
            case 'Z' -> "97;41";
            case '*' -> "1;7";
            case '.' -> "2";
            default -> "";
        };
    }
}
