package io.github.minokick.systems;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.minokick.Board;
import io.github.minokick.Offset;
import io.github.minokick.RotationSystem;
import io.github.minokick.Tetromino;
import io.github.minokick.Turn;
import io.github.minokick.testing.Probe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables in the manual are what the systems do. A failure prints the table to paste in. */
class DocumentedTablesTest {
    private static final String TYPES = "JLSTZIO";

    /** A system has only the rows in which it differs from its parent, which follows the slash. */
    @ParameterizedTest
    @CsvSource({
        "SRS,           JLSTZIO, srs srs-plus/srs srs-x/srs srs-jstris-180/srs arika-srs/srs",
        "TRS,           JTZIO,   trs",
        "ARS,           JLSTZIO, ars ars-ti/ars",
        "Other systems, JLSTZIO, game-boy-color tengen cultris-2 dtet tetra-x asc asc-plus/asc"
    })
    void kicks(String heading, String types, String systems) throws IOException {
        StringBuilder table = header("System", "Types", "Turns", "Kicks after (0,0)");
        for (String system : systems.split(" ")) {
            String[] ids = (system + "/no-kicks").split("/");
            table.append(labelled("`" + ids[0] + "`", kickRows(ids[0], ids[1], types)));
        }
        assertThat(section("systems", heading)).contains(table + "\n");
    }

    @Test
    void kicksOfTheIfChain() throws IOException {
        StringBuilder table = header("Types", "Turns", "Kicks after (0,0)");
        kickRows("srs-if-chain", "srs", TYPES).forEach(kicks -> table.append(row(kicks)));
        assertThat(section("strategies", "srs-if-chain")).contains(table + "\n");
    }

    @Test
    void typesThatTheTrsTableLeavesOutAreMirrorImages() {
        KickTable trs = RotationSystems.trs();
        for (Transition row : Transition.all(trs.turns())) {
            if (row.type() == Tetromino.L || row.type() == Tetromino.S) {
                Transition mirrored = new Transition(
                        row.type().mirror(), row.from().mirror(), row.turn().opposite());
                assertThat(trs.kicks(mirrored))
                        .as("%s", row)
                        .map(kick -> new Offset(-kick.dx(), kick.dy()))
                        .isEqualTo(trs.kicks(row));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        // The system; whose quarter turns it has; whose half turns for I; and whose for the other types.
        "srs-nullpomino-180, srs,       srs-x,    srs-x",
        "srs-tetrio-180,     srs,       no-kicks, srs-plus",
        "arika-srs-180,      arika-srs, srs-x,    srs-x",
        "no-kicks-180,       no-kicks,  no-kicks, no-kicks",
        "nes,                no-kicks,  no-kicks, no-kicks",
        "game-boy,           no-kicks,  no-kicks, no-kicks",
        "sega,               no-kicks,  no-kicks, no-kicks"
    })
    void systemsWithoutATableHaveOthersKicks(String id, String quarter, String halfOfI, String halfOfOthers) {
        for (Transition transition : Transition.all(EnumSet.allOf(Turn.class))) {
            String half = transition.type() == Tetromino.I ? halfOfI : halfOfOthers;
            RotationSystem source = RotationSystems.named(transition.turn() == Turn.HALF ? half : quarter);
            assertThat(Probe.kicks(RotationSystems.named(id), transition)).isEqualTo(Probe.kicks(source, transition));
        }
    }

    @Test
    void theCatalogueHasEveryIdAndSaysWhichHaveAHalfTurn() throws IOException {
        String catalogue = section("systems", "The catalogue");
        for (RotationSystem system : RotationSystems.all()) {
            String halfTurn = system.turns().contains(Turn.HALF) ? "yes" : "no";
            assertThat(catalogue)
                    .containsPattern("\\| \\[`" + system.name() + "`][^|]*\\|[^|]*\\| " + halfTurn + " \\|");
        }
    }

    @Test
    void frames() throws IOException {
        assertThat(section("systems", "Frames")).contains(frameTable());
    }

    @Test
    void spawns() throws IOException {
        assertThat(section("systems", "Spawns")).contains(spawnTable());
    }

    private static String section(String page, String heading) throws IOException {
        String text = Files.readString(Path.of("docs", page + ".md")).replace("\r\n", "\n");
        return Stream.of(text.split("(?m)^(?=#+ )"))
                        .filter(section -> section.replace("`", "").matches("(?s)#+ " + heading + "\n.*"))
                        .findFirst()
                        .orElseThrow()
                + "\n";
    }

    private static List<String> kickRows(String id, String parentId, String types) {
        RotationSystem system = RotationSystems.named(id);
        RotationSystem parent = RotationSystems.named(parentId);
        Map<String, List<String>> typesByRow = new LinkedHashMap<>();
        for (String type : types.split("")) {
            Map<String, List<String>> turnsByKicks = new LinkedHashMap<>();
            for (String turn : "NE ES SW WN NW WS SE EN NS EW SN WE".split(" ")) {
                Transition transition = Transition.parse(type + "." + turn);
                List<Offset> kicks = Probe.kicks(system, transition);
                if (!kicks.equals(Probe.kicks(parent, transition))) {
                    add(turnsByKicks, Probe.text(kicks), turn);
                }
            }
            turnsByKicks.forEach((kicks, turns) -> add(typesByRow, shortened(turns) + " | " + kicks, type));
        }
        return withTypes(typesByRow);
    }

    private static List<String> withTypes(Map<String, List<String>> typesByRow) {
        return typesByRow.entrySet().stream()
                .map(entry -> String.join(" ", entry.getValue()) + " | " + entry.getKey())
                .toList();
    }

    /** Only the first row has the label. */
    private static String labelled(String label, List<String> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(i -> row(i == 0 ? label : "", rows.get(i)))
                .collect(Collectors.joining());
    }

    private static String shortened(List<String> turns) {
        return String.join(" ", turns)
                .replace("NE ES SW WN", "cw")
                .replace("NW WS SE EN", "ccw")
                .replace("NS EW SN WE", "180");
    }

    /** Systems with the same base shifts share their rows, and have none for a type that sits as under SRS. */
    private static String frameTable() {
        RotationSystem srs = RotationSystems.srs();
        Map<List<String>, List<String>> idsByRows = new LinkedHashMap<>();
        for (RotationSystem system : RotationSystems.all()) {
            Map<String, List<String>> typesByShifts = new LinkedHashMap<>();
            for (String type : TYPES.split("")) {
                if (system.equals(srs) || !shifts(system, type).equals(shifts(srs, type))) {
                    add(typesByShifts, shifts(system, type), type);
                }
            }
            String label = "`" + system.name() + "`";
            add(
                    idsByRows,
                    withTypes(typesByShifts),
                    system.equals(srs) ? label + ", and all that no row below gives" : label);
        }
        StringBuilder table = header("Systems", "Types", "NE", "ES", "SW", "WN");
        idsByRows.forEach((rows, ids) -> table.append(labelled(String.join(", ", ids), rows)));
        return table + "\n";
    }

    private static String shifts(RotationSystem system, String type) {
        return Stream.of("NE", "ES", "SW", "WN")
                .map(turn -> Probe.moves(system, Transition.parse(type + "." + turn))
                        .get(0)
                        .toString())
                .collect(Collectors.joining(" | "));
    }

    private static String spawnTable() {
        Map<String, List<String>> idsBySpawns = new LinkedHashMap<>();
        for (RotationSystem system : RotationSystems.all()) {
            String spawns = Stream.of("JLT", "SZ", "I", "O")
                    .map(types -> Stream.of(types.split(""))
                            .map(type -> system.spawn(Tetromino.parse(type), Board.empty())
                                    .toString()
                                    .substring(2))
                            .distinct()
                            .collect(Collectors.joining(", ")))
                    .collect(Collectors.joining(" | "));
            add(idsBySpawns, spawns, "`" + system.name() + "`");
        }
        StringBuilder table = header("Systems", "J L T", "S Z", "I", "O");
        idsBySpawns.forEach((spawns, ids) -> table.append(row(String.join(", ", ids), spawns)));
        return table + "\n";
    }

    private static <K> void add(Map<K, List<String>> groups, K key, String member) {
        groups.computeIfAbsent(key, absent -> new ArrayList<>()).add(member);
    }

    private static StringBuilder header(String... titles) {
        return new StringBuilder(row(titles))
                .append("|---".repeat(titles.length))
                .append("|\n");
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
