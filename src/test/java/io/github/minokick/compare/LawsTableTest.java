package io.github.minokick.compare;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.RotationSystem;
import io.github.minokick.systems.RotationSystems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Keeps the table of docs/laws.md true. On failure, the expected text is the table to paste. */
class LawsTableTest {
    @Test
    void theTableHasEverySystemAgainstEveryLaw() throws IOException {
        StringBuilder table = new StringBuilder("| system |");
        Arrays.stream(Law.values()).forEach(law -> table.append(" `" + law.id() + "` |"));
        table.append("\n|" + "---|".repeat(Law.values().length + 1) + "\n");
        for (RotationSystem system : RotationSystems.all()) {
            table.append("| `" + system.name() + "` |");
            Laws.of(system)
                    .withField(10, 12)
                    .report()
                    .values()
                    .forEach(result -> table.append(
                            " " + result.summary().replaceAll("(?<=[A-Z]) ", "").replace(" for", "") + " |"));
            table.append("\n");
        }

        assertThat(Files.readString(Path.of("docs/laws.md"))).contains("\n\n" + table + "\n");
    }
}
