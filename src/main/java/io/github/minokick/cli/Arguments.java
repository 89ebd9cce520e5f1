package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.RotationSystem;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.cli.io.UserFiles;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.format.KickFile;
import io.github.minokick.internal.fumen.Encoding;
import io.github.minokick.internal.fumen.FumenReader;
import io.github.minokick.internal.text.BoardText;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import io.github.minokick.systems.RotationSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the SYSTEM and BOARD arguments that all commands share into values. */
final class Arguments {
    static final String SYSTEM_HELP = "An id from 'systems', or a kick file.";
    static final String BOARD_HELP = "Board text, a fumen, or a file holding either. Add #N for a fumen's page N.";

    private static final Pattern PRINTED_BOARD = Pattern.compile("[.X]{4}[.X/]*+");
    private static final Pattern FILE_NAME = Pattern.compile(
            // An extension that is spelled in cells,
            "(?i:.*\\.(?:txt|log|lst|list|[jt]sx?|xlsx?|t?gz))"
                    // or a word: three different small letters in a row, where no row is ten cells wide.
                    + "|(?![^/]{10}(?:/|$))[\\w./]*([a-z])(?!\\1)([a-z])(?!\\1|\\2)[a-z][\\w./]*");
    private static final Pattern PAGE = Pattern.compile("#(-?\\d{1,12})\\z");

    /** A board, and the fumen page that it is from, if any. Pages are numbered from 1. */
    record Diagram(Board board, @Nullable FumenPage page, int number, int pages) {}

    private Arguments() {}

    /** An id wins over a file of the same name, so that its answers do not depend on the working folder. */
    static RotationSystem system(String argument) {
        try {
            return RotationSystems.named(argument);
        } catch (BadInputException unknown) {
            if (UserFiles.exists(argument)) {
                return UserFiles.read(argument, KickFile::read);
            }
            if (argument.chars().anyMatch(c -> c == '.' || c == '/' || c == '\\')) {
                throw new BadInputException("there is no kick file " + UserFiles.quote(argument) + "; "
                        + UserFiles.whyMissing(argument) + ", or use an id from 'systems'");
            }
            throw new BadInputException(unknown.getMessage() + ", or the path of a kick file");
        }
    }

    /** Of a fumen this is the chosen page's field, or else the first's. */
    static Board board(Terminal terminal, String argument) {
        return diagrams(argument).get(0).board();
    }

    /** Returns the one board of board text, or the chosen page of a fumen, or all its pages. */
    static List<Diagram> diagrams(String argument) {
        // The usual line of a batch needs no look at the disk.
        if (PRINTED_BOARD.matcher(argument).matches()) {
            return List.of(new Diagram(Board.parse(argument), null, 1, 1));
        }
        if (UserFiles.exists(argument)) {
            return fromFile(argument, "");
        }
        Matcher page = PAGE.matcher(argument);
        if (page.find() && UserFiles.exists(argument.substring(0, page.start()))) {
            return fromFile(argument.substring(0, page.start()), page.group());
        }
        if (FumenReader.hasMarker(argument)) {
            return fromFumen(argument);
        }
        String name = page.replaceFirst("");
        if (UserFiles.couldName(name) && FILE_NAME.matcher(name).matches()) {
            throw new BadInputException(noFile(name) + ", or write a board's cells as X and .");
        }
        try {
            return List.of(new Diagram(Board.parse(argument), null, 1, 1));
        } catch (BadInputException e) {
            if (UserFiles.couldName(name)
                    && name.chars().anyMatch(c -> c == 0xFFFD || (Character.isLetter(c) && !BoardText.isCell(c)))) {
                throw new BadInputException(noFile(name) + ". Nor is it a fumen or board text: " + e.getMessage());
            }
            throw e;
        }
    }

    private static String noFile(String name) {
        return "there is no file " + UserFiles.quote(name) + "; " + UserFiles.whyMissing(name);
    }

    private static List<Diagram> fromFile(String name, String pageChoice) {
        return UserFiles.read(name, file -> {
            String text = TextFile.read(file, Encoding.MAX_TEXT);
            if (FumenReader.hasMarker(text)) {
                return fromFumen(Text.strip(text) + pageChoice);
            }
            Board board = Board.parse(text);
            return choose(List.of(new Diagram(board, null, 1, 1)), pageChoice);
        });
    }

    private static List<Diagram> fromFumen(String text) {
        List<FumenPage> pages = Fumen.parse(text).pages();
        List<Diagram> diagrams = new ArrayList<>();
        for (FumenPage page : pages) {
            diagrams.add(new Diagram(page.board(), page, diagrams.size() + 1, pages.size()));
        }
        return choose(diagrams, text);
    }

    private static List<Diagram> choose(List<Diagram> diagrams, String text) {
        Matcher page = PAGE.matcher(text);
        return page.find()
                ? List.of(diagrams.get(Text.integer("the page after #", page.group(1), 1, diagrams.size()) - 1))
                : diagrams;
    }
}
