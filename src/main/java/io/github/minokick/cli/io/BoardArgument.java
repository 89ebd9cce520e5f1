package io.github.minokick.cli.io;

import io.github.minokick.BadInputException;
import io.github.minokick.Board;
import io.github.minokick.format.Fumen;
import io.github.minokick.format.FumenPage;
import io.github.minokick.internal.fumen.Encoding;
import io.github.minokick.internal.fumen.FumenText;
import io.github.minokick.internal.model.Limits;
import io.github.minokick.internal.text.BoardText;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one BOARD argument: a drawing, fumens or bot protocol messages, or the name of a file of them. */
public final class BoardArgument {
    private static final Pattern PRINTED_BOARD = Pattern.compile("[.X]{4}[.X/]*+");
    private static final Pattern PAGE = Pattern.compile("#(-?\\d{1,12})\\z");

    /** The usual extensions that are spelled in cell letters. */
    private static final Pattern EXTENSION = Pattern.compile(".*\\.txt|(?i:[^/\\n]*\\.(?:txt|log|lst|list|xlsx?))");

    /** Three different small letters in a row are common in words, and rare in a stack. */
    private static final Pattern WORD =
            Pattern.compile("(?=[\\w./\\\\ -]*+\\z).*?([a-z])(?!\\1)([a-z])(?!\\1|\\2)[a-z].*");

    /** Empty cells where a file's name seldom has a dot or an underscore, or in one of several rows. */
    private static final Pattern GAPS = Pattern.compile("[._](?:[._]|\\z)|\\A(?=.*/).*[._]");

    /** No dot or underscore stands where it could be an empty cell. */
    private static final Pattern SENTENCE = Pattern.compile("(?:[^._]|(?<=[^._\\s])\\.(?!\\S))*+");

    private final Terminal terminal;
    private final String argument;
    private int fumens;
    private @Nullable String choice;

    private BoardArgument(Terminal terminal, String argument) {
        this.terminal = terminal;
        this.argument = argument;
    }

    /** Returns the page that a final {@code #N} chooses, or else every page of every fumen. */
    public static List<Diagram> all(Terminal terminal, String argument) {
        return new BoardArgument(terminal, argument).read();
    }

    /** Returns the chosen page, or else the first, with a note if that leaves out a whole fumen. */
    public static Diagram one(Terminal terminal, String argument) {
        BoardArgument source = new BoardArgument(terminal, argument);
        List<Diagram> diagrams = source.read();
        if (source.fumens > 1 && diagrams.size() > 1) {
            terminal.note(Text.quote(argument) + " holds " + source.fumens
                    + " fumens, and the first is used; add #1 to #" + diagrams.size() + " to choose a page");
        }
        return diagrams.get(0);
    }

    private List<Diagram> read() {
        // The usual line of a batch needs no look at the disk.
        if (PRINTED_BOARD.matcher(argument).matches()) {
            return drawing(argument);
        }
        if (UserFiles.exists(argument)) {
            return file(argument);
        }
        Matcher page = PAGE.matcher(argument);
        choice = page.find() ? page.group(1) : null;
        String name = page.replaceFirst("");
        if (UserFiles.exists(name)) {
            return file(name);
        }
        if (BotProtocol.isMeant(name)) {
            return chosen(messages(name));
        }
        if (FumenText.hasMarker(name)) {
            return chosen(pages(Fumen.findAll(name)));
        }
        return isOnlyCommentedFumen(name) ? chosen(pages(commentedFumen(name))) : drawingOrMissingFile(name);
    }

    private List<Diagram> file(String name) {
        return UserFiles.read(name, file -> {
            String text = TextFile.read(file, Encoding.MAX_TEXT);
            if (BotProtocol.isMeant(text)) {
                return chosen(messages(text));
            }
            boolean commented = isOnlyCommentedFumen(text);
            if (!commented && !FumenText.hasMarker(text)) {
                return chosen(drawing(text));
            }
            if (choice != null && !commented) {
                return List.of(pageOfList(text, choice));
            }
            List<Fumen> found = commented ? commentedFumen(text) : Fumen.findAll(text);
            Matcher page = PAGE.matcher(Text.strip(text));
            if (choice == null && found.size() == 1 && page.find() && endsInFumen(page.replaceFirst(""), found)) {
                choice = page.group(1);
            }
            return chosen(pages(found));
        });
    }

    /** A fumen in a comment or a Markdown heading is the board only among words, so never beside a mistyped board. */
    private static boolean isOnlyCommentedFumen(String text) {
        return FumenText.hasOnlyCommentedMarker(text)
                && FumenText.withoutComments(text).lines().allMatch(BoardArgument::isBlankOrWords)
                && !isDrawing(text);
    }

    private static boolean isDrawing(String text) {
        try {
            BoardText.read(text);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    /** A {@code #} is what is left of a comment. */
    private static boolean isBlankOrWords(String line) {
        String words = Text.strip(line.replace('#', ' '));
        return words.isEmpty()
                || (SENTENCE.matcher(words).matches()
                        && words.chars()
                                .anyMatch(c ->
                                        Character.isLetter(c) && !Character.isUpperCase(c) && !BoardText.isCell(c)));
    }

    private List<Fumen> commentedFumen(String text) {
        Fumen fumen = Fumen.parse(text);
        terminal.note(Text.quote(argument) + " holds no board but a fumen in a # comment, so that is used");
        return List.of(fumen);
    }

    /** A saved link may choose its page, but a caption such as "opener #2" does not. Only the link needs its last word. */
    private static boolean endsInFumen(String text, List<Fumen> found) {
        int end = Text.strip(text).length();
        while (end > 0 && !Text.isSpace(text.charAt(end - 1))) {
            end--;
        }
        try {
            return !Fumen.findAll(text.substring(0, end)).equals(found);
        } catch (BadInputException cutShort) {
            return true;
        }
    }

    /** Every character of a name such as slot.log is also a cell. */
    private List<Diagram> drawingOrMissingFile(String name) {
        if (!UserFiles.couldName(name)) {
            return drawing(argument);
        }
        String noFile = "there is no file " + UserFiles.quote(name);
        boolean isWord = WORD.matcher(name).matches();
        boolean hasUsualWidth = Text.strip(name.split("/", 2)[0]).length() == Limits.STANDARD_WIDTH;
        if (EXTENSION.matcher(name).matches()
                || (isWord && !hasUsualWidth && !(GAPS.matcher(name).find() && isDrawing(name)))) {
            throw new BadInputException(
                    noFile + "; " + UserFiles.whyMissing(name) + ", or write a board's cells as X and .");
        }
        try {
            List<Diagram> drawing = drawing(argument);
            if (isWord && !(hasUsualWidth && name.contains("/"))) {
                terminal.note(noFile + ", so it is read as " + (name.contains("/") ? "rows" : "a row") + " of cells");
            }
            return drawing;
        } catch (BadInputException e) {
            if (name.chars().anyMatch(c -> c == Text.LOST || (Character.isLetter(c) && !BoardText.isCell(c)))) {
                throw new BadInputException(noFile + "; " + UserFiles.whyMissing(name)
                        + ". Nor is it a fumen or board text: " + e.getMessage());
            }
            throw e;
        }
    }

    private static List<Diagram> drawing(String text) {
        BoardText.DrawnBoard drawn = BoardText.read(text);
        return List.of(new Diagram(drawn.board(), null, drawn.piece().orElse(null), 1, 1));
    }

    private static List<Diagram> messages(String text) {
        List<Board> boards = BotProtocol.boards(text);
        return IntStream.range(0, boards.size())
                .mapToObj(i -> new Diagram(boards.get(i), null, null, i + 1, boards.size()))
                .toList();
    }

    private List<Diagram> pages(List<Fumen> found) {
        fumens = found.size();
        List<FumenPage> pages =
                found.stream().flatMap(fumen -> fumen.pages().stream()).toList();
        List<Diagram> diagrams = new ArrayList<>();
        pages.forEach(page -> diagrams.add(new Diagram(page.board(), page, null, diagrams.size() + 1, pages.size())));
        return diagrams;
    }

    /** A solver's output may have more pages than can be held at once. */
    private static Diagram pageOfList(String text, String choice) {
        List<FumenText.Listed> list = FumenText.list(text);
        int count = list.stream().mapToInt(FumenText.Listed::pages).sum();
        int number = Text.integer("the page after #", choice, 1, count);
        FumenText.Listed fumen = list.stream()
                .filter(each -> each.pagesBefore() + each.pages() >= number)
                .findFirst()
                .orElseThrow();
        FumenPage page = Fumen.parse(fumen.text()).pages().get(number - fumen.pagesBefore() - 1);
        return new Diagram(page.board(), page, null, number, count);
    }

    private List<Diagram> chosen(List<Diagram> diagrams) {
        return choice == null
                ? diagrams
                : List.of(diagrams.get(Text.integer("the page after #", choice, 1, diagrams.size()) - 1));
    }
}
