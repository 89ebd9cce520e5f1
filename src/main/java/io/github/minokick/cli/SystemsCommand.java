package io.github.minokick.cli;

import io.github.minokick.RotationSystem;
import io.github.minokick.Turn;
import io.github.minokick.cli.io.Terminal;
import io.github.minokick.internal.text.Text;
import io.github.minokick.systems.KickTable;
import io.github.minokick.systems.RotationSystems;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

@Command(name = "systems", description = "Lists the rotation systems: id, turns, and kind.")
final class SystemsCommand implements Runnable {
    private final Terminal terminal;

    SystemsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        List<RotationSystem> systems = RotationSystems.all();
        int longest = systems.stream()
                .mapToInt(system -> system.name().length())
                .max()
                .orElse(1);
        for (RotationSystem system : systems) {
            String turns = system.turns().stream().sorted().map(Turn::id).collect(Collectors.joining(" "));
            String kind = system instanceof KickTable ? "kick table" : "rules";
            terminal.println(String.format(
                    Locale.ROOT, "%-" + longest + "s  %-10s  %s", Text.printable(system.name()), turns, kind));
        }
    }
}
