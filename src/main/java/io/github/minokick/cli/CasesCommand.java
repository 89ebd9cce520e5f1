package io.github.minokick.cli;

import io.github.minokick.Rotation;
import io.github.minokick.RotationSystem;
import io.github.minokick.cli.exec.Protocol;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.export.CaseSet;
import io.github.minokick.internal.report.Words;
import io.github.minokick.internal.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "cases", description = "Prints turns with their answers, to keep in a test suite in any language.")
final class CasesCommand implements Runnable {
    private static final String LEGEND = """
            # Written by minokick. This file may be used with no condition.
            # A line has six parts, separated by tabs: field, type, orientation, cells, turn and answer.
            # The field is its rows from the top down; X is filled, and all four sides are solid.
            # A cell is column,row from 0 at the top left. A north T points up. Each turn is the piece's first.
            # The answer is the turned piece's four cells, in any order, or the word blocked.
            """;

    private final Terminal terminal;

    @Parameters(paramLabel = "SYSTEM", description = Arguments.SYSTEM_HELP)
    private String name = "";

    @Option(names = "--field", paramLabel = "WxH", description = "The field's size. By default 10x40.")
    private Values.Size field = Values.Size.STANDARD;

    CasesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        RotationSystem system = Arguments.system(name);
        CaseSet cases = new CaseSet(system, field.width(), field.height());
        terminal.println("# Turns under " + Text.printable(Words.name(system)) + ", on a " + field.width() + "x"
                + field.height() + " field.");
        terminal.print(LEGEND);
        if (cases.leftOut() > 0) {
            terminal.println("# Left out to keep the file short: " + Text.count(cases.leftOut(), "case") + ".");
        }
        Protocol cells = Protocol.cells(false);
        for (CaseSet.Section section : cases.sections()) {
            terminal.println("# " + section.title());
            for (CaseSet.Case each : section.cases()) {
                Rotation answer = system.rotate(each.board(), each.start(), each.turn());
                terminal.println(cells.question(each.board(), each.start(), each.turn()) + "\t"
                        + (answer.turned() ? cells.print(each.board(), answer.piece()) : "blocked"));
            }
        }
    }
}
