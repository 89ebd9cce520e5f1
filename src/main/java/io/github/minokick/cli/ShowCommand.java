package io.github.minokick.cli;

import io.github.minokick.BadInputException;
import io.github.minokick.Cell;
import io.github.minokick.Piece;
import io.github.minokick.cli.io.BoardArgument;
import io.github.minokick.cli.io.Diagram;
import io.github.minokick.cli.io.OutputFile;
import io.github.minokick.cli.io.Pictures;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.format.FumenPage;
import io.github.minokick.format.FumenPage.Colour;
import io.github.minokick.format.Svg;
import io.github.minokick.internal.text.Text;
import io.github.minokick.internal.text.TextPicture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Draws boards, and every page of every fumen.")
final class ShowCommand implements Runnable {
    private static final int MAX_SVG_PAGES = 2000;

    private final Terminal terminal;

    @Option(names = "--svg", paramLabel = "FILE", description = "Write one SVG image of all pages, instead of drawing.")
    private @Nullable Path svg;

    @Option(names = "--plain", description = "Print a line for each page: board text, a tab, and the piece or -.")
    private boolean plain;

    @Parameters(arity = "1..*", paramLabel = "BOARD", description = Arguments.BOARD_HELP)
    private List<String> boards = new ArrayList<>();

    ShowCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        List<Diagram> diagrams = new ArrayList<>();
        for (int i = 0; i < boards.size(); i++) {
            try {
                diagrams.addAll(BoardArgument.all(terminal, boards.get(i)));
            } catch (BadInputException e) {
                throw boards.size() == 1 ? e : new BadInputException("BOARD " + (i + 1) + ": " + e.getMessage());
            }
        }
        diagrams.forEach(diagram -> diagram.noteOrientation(terminal));
        if (svg != null) {
            if (diagrams.size() > MAX_SVG_PAGES) {
                throw new BadInputException("there are " + diagrams.size() + " pages, and an image holds "
                        + MAX_SVG_PAGES + "; choose pages by adding #N");
            }
            OutputFile.SVG.write(
                    svg, Svg.sheet(diagrams.stream().map(ShowCommand::svg).toList()) + "\n", boards);
        }
        for (int i = 0; i < diagrams.size(); i++) {
            Diagram diagram = diagrams.get(i);
            if (plain) {
                terminal.println(diagram.board() + "\t"
                        + diagram.piece().map(Piece::toString).orElse("-"));
            } else if (svg == null) {
                terminal.print(i == 0 ? "" : "\n");
                draw(diagram);
            }
        }
    }

    private static Svg svg(Diagram diagram) {
        FumenPage page = diagram.page();
        if (page == null) {
            Svg board = Svg.of(diagram.board());
            return diagram.piece().map(board::withPiece).orElse(board);
        }
        return Svg.of(page).withTitle((diagram.count() > 1 ? diagram.number() + ". " : "") + page.comment());
    }

    private void draw(Diagram diagram) {
        TextPicture picture = new TextPicture(diagram.board());
        FumenPage page = diagram.page();
        if (page == null) {
            diagram.piece().ifPresent(piece -> {
                terminal.println("piece " + piece);
                picture.piece(piece);
            });
            new Pictures().add(picture).print(terminal);
            return;
        }
        terminal.println("page " + diagram.number() + " of " + diagram.count()
                + page.piece().map(piece -> ", piece " + piece).orElse(""));
        page.comment().lines().forEach(line -> terminal.println("  " + Text.printable(line)));
        StringBuilder garbage = new StringBuilder();
        for (int x = 0; x < diagram.board().width(); x++) {
            garbage.append(letter(page.colour(x, -1)));
            for (int y = 0; y < diagram.board().stackHeight(); y++) {
                picture.mark(new Cell(x, y), letter(page.colour(x, y)));
            }
        }
        page.piece().ifPresent(picture::piece);
        new Pictures().add(picture).print(terminal);
        if (garbage.chars().anyMatch(c -> c != '.')) {
            terminal.println(" " + Pictures.paint(terminal, garbage.toString()) + "  garbage");
        }
    }

    private static char letter(Colour colour) {
        return switch (colour) {
            case EMPTY -> '.';
            case GREY -> 'X';
            default -> colour.name().charAt(0);
        };
    }
}
