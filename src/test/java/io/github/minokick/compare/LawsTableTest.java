package io.github.minokick.compare;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.RotationSystem;
import io.github.minokick.systems.RotationSystems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps the table of docs/laws.md true. On failure, the expected text is the table to paste. */
class LawsTableTest {
    private static final List<Law> KEPT_BY_ALL = List.of(Law.FREE_ROUND_TRIP, Law.NO_OVERLAP, Law.DETERMINISTIC);
    private static final List<Law> COLUMNS = Arrays.stream(Law.values())
            .filter(law -> !KEPT_BY_ALL.contains(law))
            .toList();

    @Test
    void theTableHasEverySystemAgainstEveryLaw() throws IOException {
        Map<String, List<String>> idsByVerdicts = new LinkedHashMap<>();
        for (RotationSystem system : RotationSystems.all()) {
            Map<Law, LawResult> results = Laws.of(system).withField(10, 12).report();
            assertThat(KEPT_BY_ALL)
                    .as(system.name())
                    .allSatisfy(law -> assertThat(results.get(law).summary()).isEqualTo("holds"));
            String verdicts = cells(law -> results.get(law).summary())
                    .replaceAll("(?<=[A-Z]) (?=[A-Z])", "")
                    .replace(" for", "");
            idsByVerdicts.computeIfAbsent(verdicts, absent -> new ArrayList<>()).add("`" + system.name() + "`");
        }
        StringBuilder table = new StringBuilder("| systems" + cells(law -> "`" + law.id() + "`"));
        table.append("|" + "---|".repeat(COLUMNS.size() + 1) + "\n");
        idsByVerdicts.forEach((verdicts, ids) -> table.append("| " + String.join(", ", ids) + verdicts));

        assertThat(Files.readString(Path.of("docs/laws.md"))).contains("\n\n" + table + "\n");
    }

    private static String cells(Function<Law, String> text) {
        return COLUMNS.stream().map(text).collect(Collectors.joining(" | ", " | ", " |\n"));
    }
}
